import { useEffect, useRef } from 'react';
import { activeNodes } from '../../../machines/xstate/internals.js';
import type { Question } from '../../../model/decision.js';
import { label } from '../../../play/catalogue.js';
import { tell } from '../../../play/tell.js';
import type { Tabletop } from '../board/table.js';
import { Icon } from '../frame/icon.js';
import { Panel } from '../frame/panel.js';
import { useWords, type Words } from '../words/words.js';
import type { DeskState } from '../work/desk-state.js';
import { isBotsTurn, isRunning } from '../work/time.js';
import { EarlierAutomatic, LatestAutomatic } from './automatic-view.js';
import { ChoiceList } from './choice-list.js';
import { DiceMenu } from './dice-menu.js';
import { answeredFor, QuestionNotes } from './question-notes.js';

function Welcome({ table: { desk, work }, question }: { table: Tabletop; question: Question }) {
  const { t, own } = useWords();
  const { description } = work.timeline.scenario;
  const [start] = question.events;
  return (
    <>
      <p className="prompt">{t('ask.welcome-text')}</p>
      <div className="choices">
        <button type="button" className="choice primary" onClick={() => start && desk.play.decide(start)}>
          {t('ask.start')}
        </button>
        <button type="button" onClick={() => desk.play.run('game')}>
          {t('ask.watch')}
        </button>
      </div>
      {description && <p className="muted">{own(description)}</p>}
    </>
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

function Over({ table }: { table: Tabletop }) {
  const { t, language, ruleSet } = useWords();
  const ending = table.work.timeline.entries.findLast(({ type }) => type === 'ended');
  return (
    <>
      <p className="prompt">{ending && tell(ruleSet, ending, language)}</p>
      <div className="choices">
        <button type="button" className="primary" onClick={() => table.desk.play.playAgain()}>
          {t('ask.again')}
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

function PausedBot({ table: { desk } }: { table: Tabletop }) {
  const { t } = useWords();
  return (
    <div className="choices">
      <button type="button" className="primary" onClick={() => desk.play.forward('decision')}>
        <Icon name="play" />
        {t('ask.resume')}
      </button>
    </div>
  );
}

function titleOf({ question, scene, work, at }: Tabletop, { t, name }: Words): string {
  if (!question) return t(work.timeline.isRest(at) ? 'ask.over' : 'ask.working');
  if (question.kind === 'start') return t('ask.welcome');
  if (question.chance) return t('ask.table');
  const other = answeredFor(question, scene);
  return t('ask.by', { side: name(question.by), for: other !== question.by && other && name(other) });
}

/** Who must decide what; or else what the rules are doing, or how the game ended. */
export function QuestionPanel({ table, state }: { table: Tabletop; state: DeskState }) {
  const words = useWords();
  const { t, language, ruleSet } = words;
  const { work, at, question } = table;
  const isRest = work.timeline.isRest(at);
  const isBots = isBotsTurn(work);
  const body = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);
  // A choice's button goes with its question. The keyboard must not lose its place with it.
  useEffect(() => {
    if (wasUsed.current && document.activeElement === document.body)
      body.current?.focus({ preventScroll: true });
    wasUsed.current = false;
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each question is shown from its top
  useEffect(() => {
    body.current?.scrollTo(0, 0);
  }, [question]);

  const tools = (
    <span className="actions">
      {(state.isThinking || (isBots && isRunning(state))) && <Thinking />}
      <DiceMenu table={table} />
    </span>
  );
  return (
    <Panel area="question" name={t('panel.question')} title={titleOf(table, words)} tools={tools}>
      <div
        ref={body}
        className="question"
        tabIndex={-1}
        data-single-click
        onClickCapture={() => {
          wasUsed.current = true;
        }}
        // A key that is held down would answer one question after another.
        onKeyDownCapture={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      >
        {question?.kind === 'start' && <Welcome table={table} question={question} />}
        {question && question.kind !== 'start' && (
          <>
            <div aria-live="polite">
              <p className="prompt">{tell(ruleSet, question, language)}</p>
              <QuestionNotes table={table} question={question} />
            </div>
            {isBots && !isRunning(state) && <PausedBot table={table} />}
            <ChoiceList table={table} question={question} />
          </>
        )}
        {!question && (isRest ? <Over table={table} /> : <Working table={table} />)}
        {isRest && <EarlierAutomatic table={table} />}
      </div>
    </Panel>
  );
}
