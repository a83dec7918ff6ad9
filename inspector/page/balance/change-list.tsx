import type { Scenario } from '../../../model/game.js';
import { isList, isObject } from '../../../model/json.js';
import { useWords, type Words } from '../words/words.js';
import { type Change, changesBetween } from './changes.js';
import { keyInWords, valueInWords } from './setting-words.js';

const MOST_SHOWN = 8;
const LONGEST_VALUE = 80;

/** Nothing for a value that is too large for a line. */
function shown(value: unknown, words: Words): string | undefined {
  const parts = (isList(value) ? value : [value]).map((part) => (isObject(part) ? part.phase : part));
  if (value !== undefined && parts.some((part) => part === undefined || isList(part))) return undefined;
  const text = parts.map((part) => valueInWords(part, words)).join(', ') || valueInWords(undefined, words);
  return text.length > LONGEST_VALUE || text.includes('\n') ? undefined : text;
}

export function changeInWords({ place, before, after }: Change, words: Words): string {
  const { t, own } = words;
  const isOption = place.length === 2 && place.some((step) => 'key' in step && step.key === 'options');
  const steps = place.slice(Number(isOption));
  const what = steps
    .map((step) => ('item' in step ? own(step.item) : keyInWords(step.key, isOption, words)))
    .join(', ');
  const [was, is] = [shown(before, words), shown(after, words)];
  if (was !== undefined && is !== undefined && was !== is) return `${what}: ${was} → ${is}`;
  return `${what}: ${t(before === undefined ? 'change.added' : after === undefined ? 'change.removed' : 'change.changed')}`;
}

export function ChangeList({ before, after }: { before: Scenario; after: Scenario }) {
  const words = useWords();
  const lines = [...new Set(changesBetween(before, after).map((change) => changeInWords(change, words)))];
  const item = (line: string) => <li key={line}>{line}</li>;
  return (
    <>
      <ul className="changes">{lines.slice(0, MOST_SHOWN).map(item)}</ul>
      {lines.length > MOST_SHOWN && (
        <details>
          <summary>{words.t('change.more', { count: lines.length - MOST_SHOWN })}</summary>
          <ul className="changes">{lines.slice(MOST_SHOWN).map(item)}</ul>
        </details>
      )}
    </>
  );
}

/** Stands over figures of a scenario that has been changed since. */
export function Outdated(scenarios: { before: Scenario; after: Scenario }) {
  const { t } = useWords();
  return (
    <div className="outdated-note" role="status">
      <b>{t('balance.outdated')}</b>
      <ChangeList {...scenarios} />
    </div>
  );
}
