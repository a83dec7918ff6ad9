import { draggable, dropTargetForElements } from '@atlaskit/pragmatic-drag-and-drop/element/adapter';
import { type ComponentProps, useEffect, useMemo, useRef } from 'react';
import type { FlowStep } from '../../../model/house-rules.js';
import { sayFlowStep } from '../../../play/sentences/definitions.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import type { Survey } from '../../../scenario/rules/survey.js';
import { moveItem } from '../edit/scenario-text.js';
import { Menu, MenuItem } from '../frame/menu.js';
import { Panel } from '../frame/panel.js';
import { useWords } from '../words/words.js';
import { changeRules } from './change/save.js';
import { flowOf, withFlow } from './change/ties.js';
import type { Editing } from './form/rule-dialog.js';
import { PhaseDialog } from './phase-dialog.js';
import { phaseNames } from './phase-name.js';
import { RuleRow } from './rule-row.js';
import { keyed, useOpened } from './use-opened.js';

type RowProps = ComponentProps<typeof RuleRow>;

/** A row that is dropped on another takes its place. */
function PhaseRow(props: RowProps & Required<Pick<RowProps, 'order'>>) {
  const row = useRef<HTMLLIElement>(null);
  const order = useRef(props.order);
  useEffect(() => {
    order.current = props.order;
  });
  useEffect(() => {
    const element = row.current;
    if (!element) return;
    const mark = (from?: unknown): void => {
      const { index } = order.current;
      element.dataset.drop =
        typeof from !== 'number' || from === index ? '' : from < index ? 'after' : 'before';
    };
    const stops = [
      draggable({
        element,
        getInitialData: () => ({ index: order.current.index }),
        onDrop({ location }) {
          const to = location.current.dropTargets[0]?.data.index;
          if (typeof to === 'number') order.current.move(to);
        },
      }),
      dropTargetForElements({
        element,
        getData: () => ({ index: order.current.index }),
        onDragEnter: ({ source }) => mark(source.data.index),
        onDragLeave: () => mark(),
        onDrop: () => mark(),
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return <RuleRow {...props} ref={row} />;
}

export function FlowPanel({ desk, work, survey }: Editing & { readonly survey: Survey }) {
  const { t, language, ruleSet } = useWords();
  const { scenario } = work.timeline;
  const grammar = new Grammar(ruleSet, language);
  const flow = useMemo(() => flowOf(ruleSet, scenario), [ruleSet, scenario]);
  const { opened, open, close } = useOpened(flow);
  const phases = useMemo(() => [...survey.dialect.phases, ...survey.ownPhases], [survey]);
  const names = useMemo(
    () => phaseNames(ruleSet, scenario, phases, language),
    [ruleSet, scenario, phases, language],
  );
  const nameOf = (phase: string): string => names.get(phase) ?? phase;

  function change(next: readonly FlowStep[] | undefined): void {
    const changed = withFlow(scenario, next);
    const count = (survey.scenario.houseRules?.length ?? 0) - (changed.houseRules?.length ?? 0);
    if (changeRules(desk, changed) && count > 0)
      desk.tell({ tone: 'info', key: 'rule.went-with-phase', values: { count }, undoes: true });
  }

  function move(from: number, to: number): void {
    const step = flow[from];
    if (!step || from === to) return;
    if (survey.scenario.flow) desk.edit((text) => moveItem(text, ['flow'], from, to));
    else change(flow.toSpliced(from, 1).toSpliced(to, 0, step));
  }

  const adding = (
    <Menu icon="plus" label={t('rule.add-phase')} worded>
      {phases.map((phase) => (
        <MenuItem key={phase} onClick={() => change([...flow, { phase }])}>
          <span className="phase-choice">
            {nameOf(phase)} <small className="muted">{sayFlowStep(grammar, { phase })}</small>
          </span>
        </MenuItem>
      ))}
      <MenuItem icon="edit" onClick={() => open(flow.length)}>
        {t('rule.own-phase')}…
      </MenuItem>
    </Menu>
  );

  return (
    <Panel area="flow" title={t('rule.flow')} tools={adding}>
      <p className="muted">{t('rule.flow-hint')}</p>
      <ol className="rule-list">
        {keyed(flow).map(({ key, item, index }) => (
          <PhaseRow
            key={key}
            work={work}
            path={['flow', index]}
            name={nameOf(item.phase)}
            text={item.text}
            sentence={sayFlowStep(grammar, item)}
            order={{ index, count: flow.length, move: (to) => move(index, to) }}
            onEdit={() => open(index)}
            onRemove={() => change(flow.toSpliced(index, 1))}
          />
        ))}
      </ol>
      {survey.scenario.flow && (
        <button type="button" className="quiet outlined rule-add" onClick={() => change(undefined)}>
          {t('rule.stock-flow')}
        </button>
      )}
      {opened && (
        <PhaseDialog
          desk={desk}
          work={work}
          survey={survey}
          flow={flow}
          index={opened.index}
          onClose={close}
        />
      )}
    </Panel>
  );
}
