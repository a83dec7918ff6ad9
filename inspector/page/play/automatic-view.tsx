import type { Question } from '../../../model/decision.js';
import { label } from '../../../play/catalogue.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { nameOf, tell, tellChoice } from '../../../play/tell.js';
import type { Tabletop } from '../board/table.js';
import { Icon } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import type { Asking } from './asking.js';
import { automaticBetween, removedCandidates } from './automatic.js';

const MOST_LISTED = 8;

function answerOf(ruleSet: RuleSet, question: Question, language: string): string {
  return question.events.map((event) => tellChoice(ruleSet, question, event, language)).join(', ');
}

/** One automatic choice: what was taken, and what removed each of the others. */
function Candidates({ table, at, asking }: { table: Tabletop; at: number; asking: Asking }) {
  const { t, language, ruleSet } = useWords();
  const { question } = asking;
  const groups = new Map<string, { rule: string; names: string[] }>();
  for (const { name, refusal } of removedCandidates(
    asking,
    ruleSet.scene(table.work.timeline.frame(at).game),
  )) {
    const why = tell(ruleSet, refusal, language);
    groups.set(why, {
      rule: refusal.rule,
      names: [...(groups.get(why)?.names ?? []), nameOf(ruleSet, name, language)],
    });
  }
  return (
    <div className="candidates">
      {/* Nobody answers for anybody here, so the words about that are left out. */}
      <h3>{tell(ruleSet, { ...question, for: undefined }, language)}</h3>
      <ul>
        <li className="kept">
          <Icon name="check" />
          <span>
            <b>{answerOf(ruleSet, question, language)}</b>{' '}
            <i>{label(ruleSet, 'rule', question.rule, language)}</i>
          </span>
        </li>
        {[...groups].map(([why, { rule, names }]) => (
          <li key={why}>
            <Icon name="close" />
            <span>
              {!why.startsWith(names.join()) && <b>{names.join(', ')}:</b>} {why}{' '}
              <i>{label(ruleSet, 'rule', rule, language)}</i>
            </span>
          </li>
        ))}
      </ul>
      {groups.size === 0 && <p className="muted">{t('auto.only')}</p>}
    </div>
  );
}

/** How far back a choice may lie and still be what this frame carries out. */
const STILL_IN_HAND = 4;

export function LatestAutomatic({ table }: { table: Tabletop }) {
  const [[at, asking] = []] = automaticBetween(table.work.timeline, table.at - STILL_IN_HAND, table.at, 1);
  return asking && at !== undefined ? <Candidates table={table} at={at} asking={asking} /> : null;
}

/** Those since the last decision, each a way back to its moment. */
export function EarlierAutomatic({ table: { desk, work, at } }: { table: Tabletop }) {
  const { t, language, ruleSet } = useWords();
  const found = automaticBetween(work.timeline, 0, at, MOST_LISTED);
  if (found.length === 0) return null;
  return (
    <div className="earlier">
      <h3>{t('auto.earlier')}</h3>
      {found.map(([index, { question }]) => (
        <button key={index} type="button" className="link" onClick={() => desk.play.goTo(index)}>
          {question.unit === undefined ? '' : `${nameOf(ruleSet, question.unit, language)}: `}
          {answerOf(ruleSet, question, language)}
        </button>
      ))}
    </div>
  );
}
