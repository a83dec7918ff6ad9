import { memo, type ReactNode, useState } from 'react';
import type { RuleSet } from '../../play/rule-set.js';
import { nameOf } from '../../play/tell.js';
import { RuleNote } from '../chart/rule-note.js';
import { Ranking, rankingIn } from './ranking.js';
import type { Row } from './rows.js';
import { journalTexts } from './texts.js';

interface LineProps {
  readonly ruleSet: RuleSet;
  readonly language: string;
  readonly row: Row;
  readonly time: 'past' | 'now' | 'future';
  /** The one line that the Tab key stops at. The arrows lead to the others. */
  readonly isStop: boolean;
  /** Without it, a click shows the rule. */
  readonly onPick?: (index: number) => void;
}

const INDENT = 12;

function bringIntoView(opened: HTMLElement | null): void {
  opened?.scrollIntoView({ block: 'nearest' });
}

export const JournalLine = memo(function JournalLine(props: LineProps): ReactNode {
  const { ruleSet, language, row, time, isStop, onPick } = props;
  const { entry, kind, text, depth, index } = row;
  const [isExplained, setExplained] = useState(false);
  const className = `journal-row is-${kind} is-${time}`;
  const style = { paddingLeft: Math.max(0, depth - 1) * INDENT };
  if (!entry) {
    return (
      <li className={className} style={style}>
        <span className="journal-text">{text}</span>
      </li>
    );
  }
  const explain = (): void => setExplained(!isExplained);
  const ranking = rankingIn(entry);
  const removals = ranking?.removed ?? [];
  const rules = new Set([entry.rule, ...removals.map(({ rule }) => rule)]);
  // Where the sentence names the candidates itself, the list waits until the line is looked at.
  const isTold = removals.every(({ id }) => text.includes(nameOf(ruleSet, id, language)));
  const isRankingShown = ranking !== undefined && (isExplained || time === 'now' || !isTold);
  const tabIndex = isStop ? 0 : -1;
  return (
    <li
      className={className}
      style={style}
      data-index={index}
      aria-current={time === 'now' ? 'step' : undefined}
    >
      <button
        type="button"
        className="journal-text"
        tabIndex={tabIndex}
        onClick={onPick ? () => onPick(index) : explain}
      >
        {text}
      </button>
      <button
        type="button"
        className="journal-why"
        title={journalTexts(language, ruleSet).why}
        aria-label={journalTexts(language, ruleSet).why}
        tabIndex={tabIndex}
        aria-expanded={isExplained}
        onClick={explain}
      >
        ?
      </button>
      {isRankingShown && <Ranking ruleSet={ruleSet} ranking={ranking} language={language} />}
      {isExplained && (
        <div className="journal-rules" ref={bringIntoView}>
          {[...rules].map((id) => (
            <RuleNote key={id} ruleSet={ruleSet} id={id} language={language} />
          ))}
        </div>
      )}
    </li>
  );
});
