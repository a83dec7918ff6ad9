import type { Choice, Question } from '../../../model/decision.js';
import { sameJson } from '../../../model/json.js';
import type { Hex } from '../../../pathing/hex.js';
import { whyNot } from '../../../play/choices.js';
import { tell, tellChoice } from '../../../play/tell.js';
import type { Tabletop } from '../board/table.js';
import { Icon } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import { pathOf } from './asking.js';

/** With more than this many on the board, their buttons fold away. */
const MOST_UNFOLDED = 6;

interface ChoicesProps {
  readonly table: Tabletop;
  readonly question: Question;
}

function Buttons({ table, question, events }: ChoicesProps & { events: readonly Choice[] }) {
  const { t, language, ruleSet } = useWords();
  const { desk, taken, hold } = table;
  return events.map((event) => {
    const consider = () => hold({ considered: event });
    const forget = () => hold({ considered: undefined });
    const isTaken = sameJson(taken, event);
    return (
      <button
        key={JSON.stringify(event)}
        type="button"
        className={question.events.length === 1 ? 'choice primary' : isTaken ? 'choice taken' : 'choice'}
        title={isTaken ? t('ask.taken') : undefined}
        onClick={() => desk.play.decide(event)}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && consider()}
        onFocus={consider}
        onPointerLeave={forget}
        onBlur={forget}
      >
        {isTaken && <Icon name="check" />}
        {tellChoice(ruleSet, question, event, language)}
      </button>
    );
  });
}

function RouteDrawing({ table: { desk, frame, hold }, route }: { table: Tabletop; route: readonly Hex[] }) {
  const { t, language, ruleSet } = useWords();
  const event = { type: 'move', path: route };
  const refusal = route.length > 0 ? whyNot(frame.snapshot, event) : undefined;
  return (
    <>
      <p aria-live="polite">
        {route.length === 0 ? (
          <span className="muted">{t('ask.draw-help')}</span>
        ) : (
          <b>{route.join(' → ')}</b>
        )}{' '}
        {refusal && <span className="bad-text">{tell(ruleSet, refusal, language)}</span>}
      </p>
      <div className="choices">
        <button
          type="button"
          className="primary"
          disabled={route.length === 0 || refusal !== undefined}
          onClick={() => desk.play.decide(event)}
        >
          {t('ask.walk')}
        </button>
        <button
          type="button"
          disabled={route.length === 0}
          onClick={() => hold({ route: route.slice(0, -1) })}
        >
          {t('ask.step-back')}
        </button>
        <button type="button" onClick={() => hold({ route: undefined })}>
          {t('cancel')}
        </button>
      </div>
    </>
  );
}

export function ChoiceList({ table, question }: ChoicesProps) {
  const { t } = useWords();
  const { route, narrowed, asking, taken, hold } = table;
  if (route) return <RouteDrawing table={table} route={route} />;
  if (narrowed) {
    return (
      <>
        <p className="muted">{t('ask.on-hex', { hex: narrowed })}</p>
        <div className="choices">
          <Buttons table={table} question={question} events={asking?.onHex.get(narrowed) ?? []} />
          <button type="button" className="quiet" onClick={() => hold({ narrowed: undefined })}>
            {t('cancel')}
          </button>
        </div>
      </>
    );
  }
  const onBoard = question.events.filter(
    (event) => event !== question.pass && !asking?.elsewhere.includes(event),
  );
  const folded = onBoard.length > MOST_UNFOLDED ? onBoard : [];
  const isListed = question.events.some((event) => sameJson(event, taken));
  // The choice that was taken before stays in sight, even if it is a route that was drawn.
  const unfolded = [
    ...(taken && !isListed && pathOf(taken) ? [taken] : []),
    // On a small screen the last buttons are scrolled to, so those that the board offers too come last.
    ...question.events.filter((event) => !onBoard.includes(event)),
    ...onBoard.filter((event) => folded.length === 0 || sameJson(event, taken)),
  ];
  return (
    <>
      {folded.length > 0 && (
        <p className="muted lead-in">{t(unfolded.length > 0 ? 'ask.on-board' : 'ask.only-board')}</p>
      )}
      <div className="choices">
        <Buttons table={table} question={question} events={unfolded} />
        {question.events.some(pathOf) && (
          <button
            type="button"
            className="quiet outlined"
            onClick={() => hold({ route: [], selected: undefined, considered: undefined })}
          >
            {t('ask.draw')}
          </button>
        )}
      </div>
      {folded.length > 0 && (
        <details>
          <summary>{t('ask.list', { count: folded.length })}</summary>
          <div className="choices">
            <Buttons table={table} question={question} events={folded} />
          </div>
        </details>
      )}
    </>
  );
}
