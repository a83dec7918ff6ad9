import type { RulingResult } from '../../../analysis/rulings/run.js';
import { rulingText } from '../../../analysis/rulings/words.js';
import { useWords } from '../words/words.js';

/** Of a ruling that has changed: the old answer, and each part that is no longer so. */
export function Differences({ result: { answer, differences } }: { result: RulingResult }) {
  const { own, language } = useWords();
  const line = (
    label: 'answer' | 'expected' | 'now' | 'rule' | 'journal' | 'change',
    text: string | undefined,
  ) =>
    text && (
      <div className={`said-${label}`}>
        <dt>{rulingText(`label.${label}`, {}, language)}</dt>
        <dd>{text}</dd>
      </div>
    );
  return (
    <div className="differences">
      {answer && <dl>{line('answer', own(answer))}</dl>}
      {differences.map(({ expected, now, title, journal, change }) => (
        <dl key={expected}>
          {line('expected', expected)}
          {line('now', now)}
          {line('rule', title)}
          {line('journal', journal)}
          {line('change', change)}
        </dl>
      ))}
    </div>
  );
}
