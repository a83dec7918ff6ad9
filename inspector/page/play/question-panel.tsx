import { useEffect, useRef } from 'react';
import { seedOfRun } from '../../../analysis/simulation/runs.js';
import { activeNodes } from '../../../machines/xstate/internals.js';
import { MAX_SEED } from '../../../model/dice.js';
import { label } from '../../../play/catalogue.js';
import { tell } from '../../../play/tell.js';
import type { Tabletop } from '../board/table.js';
import { Field } from '../frame/field.js';
import { Panel } from '../frame/panel.js';
import { useWords } from '../words/words.js';
import { EarlierAutomatic, LatestAutomatic } from './automatic-view.js';
import { ChoiceList } from './choice-list.js';

function Seed({ table: { desk, work } }: { table: Tabletop }) {
  const { t } = useWords();
  const restart = (typed: string): void => {
    if (/^\d+$/.test(typed) && Number(typed) <= MAX_SEED) desk.play.restart(Number(typed));
    else desk.tell({ tone: 'bad', key: 'notice.bad-seed', values: { most: MAX_SEED } });
  };
  return (
    <div className="setting seed" title={t('ask.seed-help')}>
      <label htmlFor="seed">{t('ask.seed')}</label>
      <Field
        id="seed"
        type="number"
        min={0}
        max={MAX_SEED}
        value={String(work.timeline.seed)}
        onCommit={restart}
      />
    </div>
  );
}

/** A microstep between two decisions. */
function Working({ table }: { table: Tabletop }) {
  const { t, language, ruleSet } = useWords();
  const { desk, work, at, frame } = table;
  const lines = work.timeline.entriesBetween(at - 1, at).filter(({ type }) => type !== 'decided');
  const innermost = activeNodes(frame.snapshot).find(({ type }) => type === 'atomic' || type === 'final');
  // The name of an effect's step would not say where in the round the game is.
  const state = innermost?.parent?.tags.includes('resolving') ? innermost.parent : innermost;
  const place = state && !table.asking && label(ruleSet, 'state', state.key, language);
  const text = lines.map((entry) => tell(ruleSet, entry, language)).join(' ') || place;
  return (
    <>
      {text && <p className="prompt">{text}</p>}
      <LatestAutomatic table={table} />
      <div className="choices">
        <button type="button" onClick={() => desk.play.forward('decision')}>
          {t('ask.onward')}
        </button>
      </div>
    </>
  );
}

function Thinking() {
  const { t } = useWords();
  return (
    <span className="thinking" role="status">
      <progress aria-hidden="true" />
      {t('ask.thinking')}
    </span>
  );
}

function Over({ table }: { table: Tabletop }) {
  const { t, language, ruleSet } = useWords();
  const { timeline } = table.work;
  const ending = timeline.entries.findLast(({ type }) => type === 'ended');
  return (
    <>
      <p className="prompt">{ending && tell(ruleSet, ending, language)}</p>
      <div className="choices">
        <button
          type="button"
          className="primary"
          onClick={() => table.desk.play.restart(seedOfRun(timeline.seed + 1))}
        >
          {t('ask.again')}
        </button>
      </div>
    </>
  );
}

/** Who must decide what; or else what the rules are doing, or how the game ended. */
export function QuestionPanel({ table, isThinking }: { table: Tabletop; isThinking: boolean }) {
  const { t, name, language, ruleSet } = useWords();
  const { desk, work, at, frame, question } = table;
  const isRest = work.timeline.isRest(at);
  const isStart = question?.kind === 'start';
  const body = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);
  // A choice's button goes with its question. The keyboard must not lose its place with it.
  useEffect(() => {
    if (wasUsed.current && document.activeElement === document.body)
      body.current?.focus({ preventScroll: true });
    wasUsed.current = false;
  });

  const asked =
    question &&
    (isStart
      ? t('ask.welcome')
      : question.chance
        ? t('ask.table')
        : t('ask.by', { side: name(question.by) }));
  const byHand = question && (
    <label className="by-hand">
      <input
        type="checkbox"
        checked={frame.game.dice === 'manual'}
        onChange={({ target }) =>
          desk.play.decide({ type: 'correct', dice: target.checked ? 'manual' : 'seeded' })
        }
      />
      {t('ask.manual')}
    </label>
  );
  return (
    <Panel
      area="question"
      name={t('panel.question')}
      title={asked ?? t(isRest ? 'ask.over' : 'ask.working')}
      tools={isThinking ? <Thinking /> : byHand}
    >
      <div
        ref={body}
        className="question"
        tabIndex={-1}
        onClickCapture={() => {
          wasUsed.current = true;
        }}
      >
        {question && (
          <>
            <p className="prompt" aria-live="polite">
              {tell(ruleSet, question, language)}
            </p>
            {isStart && <p className="muted">{t('ask.welcome-text')}</p>}
            <ChoiceList table={table} question={question} />
            {isStart && <Seed table={table} />}
          </>
        )}
        {!question && (isRest ? <Over table={table} /> : <Working table={table} />)}
        {isRest && <EarlierAutomatic table={table} />}
      </div>
    </Panel>
  );
}
