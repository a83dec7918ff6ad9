import type { Question } from '../../../model/decision.js';
import { label } from '../../../play/catalogue.js';
import { describe, describeChoice } from '../../../play/describe.js';
import type { Table } from '../board/table.js';
import { Icon } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import { askingAt, automaticChoices, removedCandidates } from './automatic.js';

const MOST_LISTED = 8;

function answerOf(question: Question, language: string): string {
  return question.events.map((event) => describeChoice(question, event, language)).join(', ');
}

/** One automatic choice: what was taken, and what removed each of the others. */
function Candidates({ table, at, question }: { table: Table; at: number; question: Question }) {
  const { t, language, ruleSet } = useWords();
  const groups = new Map<string, { rule: string; names: string[] }>();
  for (const { name, refusal } of removedCandidates(askingAt(table.work.timeline, at, question))) {
    const why = describe(refusal, language);
    groups.set(why, { rule: refusal.rule, names: [...(groups.get(why)?.names ?? []), name] });
  }
  return (
    <div className="candidates">
      <h3>{describe(question, language)}</h3>
      <ul>
        <li className="kept">
          <Icon name="check" />
          <span>
            <b>{answerOf(question, language)}</b> <i>{label(ruleSet, 'rule', question.rule, language)}</i>
          </span>
        </li>
        {[...groups].map(([why, { rule, names }]) => (
          <li key={why}>
            <Icon name="close" />
            <span>
              <b>{names.join(', ')}</b> {why} <i>{label(ruleSet, 'rule', rule, language)}</i>
            </span>
          </li>
        ))}
      </ul>
      {groups.size === 0 && <p className="muted">{t('auto.only')}</p>}
    </div>
  );
}

/** How far back a choice may lie and still be what this frame carries out. */
const STILL_IN_HAND = 3;

export function LatestAutomatic({ table }: { table: Table }) {
  const [[at, question] = []] = automaticChoices(table.work.timeline, table.at, 1);
  return question && at !== undefined && table.at - at <= STILL_IN_HAND ? (
    <Candidates table={table} at={at} question={question} />
  ) : null;
}

/** Those since the last decision, each a way back to its moment. */
export function EarlierAutomatic({ table: { desk, work, at } }: { table: Table }) {
  const { t, language } = useWords();
  const found = automaticChoices(work.timeline, at, MOST_LISTED);
  if (found.length === 0) return null;
  return (
    <div className="earlier">
      <h3>{t('auto.earlier')}</h3>
      {found.map(([index, question]) => (
        <button key={index} type="button" className="link" onClick={() => desk.goTo(index)}>
          {question.unit === undefined ? '' : `${question.unit}: `}
          {answerOf(question, language)}
        </button>
      ))}
    </div>
  );
}
