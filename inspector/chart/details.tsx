import type { ReactNode } from 'react';
import type { AnyMachineSnapshot } from 'xstate';
import { must } from '../../model/json.js';
import { type ChartState, type ChartTransition, readGraph } from '../../play/chart/graph.js';
import { branchesOf, type Wording } from '../../play/chart/wording.js';
import { Grammar } from '../../play/sentences/grammar.js';
import { conditionOfGuard } from '../../play/sentences/own-rules.js';
import { finding } from '../../play/sentences/values.js';
import { type ConditionStatus, eventStatus, guardStatus } from './activity.js';
import { badgeOf } from './diagram.js';
import { Icon, type IconName, Tool } from './icon.js';
import type { ChartSelection } from './picture.js';
import { RuleNote } from './rule-note.js';

interface DetailsProps {
  readonly words: Wording;
  readonly selection: ChartSelection;
  readonly snapshot: AnyMachineSnapshot;
  readonly active: readonly ChartState[];
  readonly taken: readonly ChartTransition[];
  onSelect(selection: ChartSelection | undefined): void;
}

const SIGNS: Readonly<Record<ConditionStatus, IconName>> = {
  holds: 'tick',
  open: 'tick',
  fails: 'cross',
  closed: 'cross',
  moot: 'unfolded',
};

const KEYS = [
  ['resolving', 'keyResolving'],
  ['jump', 'keyJump'],
  ['loop', 'keyLoop'],
] as const;

/** The values behind those of the guards that the scenario has written as formulas. */
function Findings({
  guards,
  words,
  snapshot,
}: DetailsProps & { readonly guards: readonly string[] }): ReactNode {
  const { context: game } = snapshot;
  const grammar = new Grammar(words.ruleSet, words.language);
  return guards.map((guard) => {
    const condition = game?.scenario && conditionOfGuard(game.scenario, guard);
    return (
      condition && (
        <p key={guard} className="chart-finding">
          {finding(grammar, game, condition).text}
        </p>
      )
    );
  });
}

function TransitionRow({
  transition,
  ...props
}: DetailsProps & { readonly transition: ChartTransition }): ReactNode {
  const { words, snapshot, active, taken, onSelect } = props;
  const { texts } = words;
  const { source, target, event, guards, actions } = transition;
  const conditions = guards.map((guard, i) => ({
    text: `${i === 0 ? texts.if : texts.and} ${words.name('guard', guard)}`,
    status: guardStatus(snapshot, guard),
  }));
  const opening = event
    ? {
        text: `${texts.choice}: ${words.trigger(transition)}`,
        status: eventStatus(snapshot, transition, active),
      }
    : { text: branchesOf(source).length > 1 ? texts.otherwise : texts.atOnce, status: undefined };
  return (
    <li className={taken.includes(transition) ? 'chart-way is-taken' : 'chart-way'}>
      {(conditions.length > 0 ? conditions : [opening]).map(({ text, status }) => (
        <p key={text}>
          <span>{text}</span>
          {status && (
            <span className="chart-verdict" data-verdict={status}>
              <Icon name={SIGNS[status]} />
              {texts[status]}
            </span>
          )}
        </p>
      ))}
      <Findings guards={guards} {...props} />
      <p className="chart-result">
        <span>
          {actions.length > 0 && <em>{words.actions(actions)} </em>}
          {'→ '}
          {target ? (
            <button type="button" className="chart-link" onClick={() => onSelect(target)}>
              {words.state(target)}
            </button>
          ) : (
            texts.stays
          )}
        </span>
        {taken.includes(transition) && <span className="chart-tag is-now">{texts.justTaken}</span>}
      </p>
    </li>
  );
}

/** What a state or an arrow means: its rules, and how its conditions come out in this position. */
export function Details(props: DetailsProps): ReactNode {
  const { words, selection, active, onSelect } = props;
  const { texts, ruleSet, language } = words;
  const state = 'key' in selection ? selection : undefined;
  const transitions = 'key' in selection ? selection.transitions : selection;
  const sources = state ? [state] : [...new Set(transitions.map(({ source }) => source))];
  const target = state ? undefined : must(transitions[0]?.target, 'a target for an arrow');
  const title = [
    sources.map((source) => words.fullName(source)).join(', '),
    target ? words.state(target) : [],
  ];
  const graph = readGraph(ruleSet.machine);
  const badges = KEYS.filter(([badge]) =>
    badge === 'resolving'
      ? state?.isResolving
      : state?.transitions.some((one) => badgeOf(graph, one) === badge),
  );
  // A phase's condition is asked in its first step.
  const opening = state?.children[0]?.transitions;
  const rules = [...new Set(sources.flatMap((source) => source.rules))];
  return (
    <section className="chart-details" aria-label={texts.details}>
      <header>
        <strong>{title.flat().join(' → ')}</strong>
        {state && active.includes(state) && <span className="chart-tag is-now">{texts.activeNow}</span>}
        {state?.isFinal && <span className="chart-tag">{texts.final}</span>}
        <Tool icon="cross" label={texts.close} onPress={() => onSelect(undefined)} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus */}
      <div key={sources[0]?.id} tabIndex={0}>
        {sources.map((source) => (
          <p key={source.id}>{words.description(source)}</p>
        ))}
        {state?.isPhase && <Findings guards={opening?.flatMap(({ guards }) => guards) ?? []} {...props} />}
        {badges.map(([badge, key]) => (
          <p key={badge} className="chart-key">
            <Icon name={badge} /> {texts[key]}
          </p>
        ))}
        {state && state.entry.length > 0 && (
          <p>
            {texts.onEntering}: <em>{words.actions(state.entry)}</em>
          </p>
        )}
        {transitions.length > 0 && (
          <>
            <p className="chart-heading">{texts.waysOn}</p>
            <ol>
              {transitions.map((one) => (
                <TransitionRow
                  key={`${one.source.id} ${one.source.transitions.indexOf(one)}`}
                  transition={one}
                  {...props}
                />
              ))}
            </ol>
          </>
        )}
        {rules.length > 0 && <p className="chart-heading">{texts.rules}</p>}
        {rules.map((id) => (
          <RuleNote key={id} ruleSet={ruleSet} id={id} language={language} />
        ))}
      </div>
    </section>
  );
}
