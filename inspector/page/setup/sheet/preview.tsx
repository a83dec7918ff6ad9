import { isList } from '../../../../model/json.js';
import { keyLabel } from '../../edit/form/editing.js';
import { classes } from '../../frame/classes.js';
import { useWords, type Words } from '../../words/words.js';
import { rosterName } from '../pieces.js';
import { keyOf, type Meaning, type Reading } from './columns.js';
import type { Sheet } from './rows.js';
import type { Import } from './units.js';
import type { Vocabulary } from './vocabulary.js';

export function sayValue(value: unknown, words: Words): string {
  if (isList(value)) return value.map((item) => sayValue(item, words)).join(', ');
  if (typeof value === 'boolean') return words.t(value ? 'sheet.yes' : 'sheet.no');
  return typeof value === 'string' ? words.word(value) : String(value);
}

interface PreviewProps {
  readonly sheet: Sheet;
  readonly reading: Reading;
  readonly vocabulary: Vocabulary;
  readonly result: Import;
  onChange(reading: Reading): void;
}

/** The sheet as it was understood: what each column is, and each cell as the scenario will have it. */
export function Preview({ sheet, reading, vocabulary, result, onChange }: PreviewProps) {
  const words = useWords();
  const { t } = words;
  const { meanings, skipped } = reading;
  const options: [Meaning, string][] = [
    ['skip', t('sheet.skip')],
    ...vocabulary.keys.map((key): [Meaning, string] => [`key:${key}`, keyLabel(words, key)]),
    ['list', t('sheet.list')],
  ];
  if (vocabulary.hasStats) options.push(['stat', t('sheet.stat')]);
  const columns = meanings.map((meaning, i) => ({
    meaning,
    i,
    title: sheet.header?.cells[i] || t('sheet.column', { count: i + 1 }),
  }));
  /** A key has one column. */
  const mean = (column: number, meaning: Meaning = 'skip'): void =>
    onChange({
      ...reading,
      meanings: meanings.map((old, i) =>
        i === column ? meaning : old === meaning && keyOf(old) ? 'skip' : old,
      ),
    });
  const toggle = (row: number): void =>
    onChange({
      ...reading,
      skipped: skipped.includes(row) ? skipped.filter((one) => one !== row) : [...skipped, row],
    });
  return (
    <div className="sheet-preview">
      <table>
        <thead>
          <tr>
            <td />
            {columns.map(({ meaning, i, title }) => (
              <th key={i}>
                <span className="muted">{title}</span>
                <select
                  className={classes('meaning', { unsure: meaning === 'skip' })}
                  aria-label={t('sheet.meaning', { label: title })}
                  value={meaning}
                  onChange={({ target }) => mean(i, options[target.selectedIndex]?.[0])}
                >
                  {options.map(([value, text]) => (
                    <option key={value} value={value}>
                      {text}
                    </option>
                  ))}
                </select>
              </th>
            ))}
            <th>{t('sheet.goes-to')}</th>
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map(({ number, cells }) => {
            const unit = result.units.find(({ row }) => row === number);
            const isSkipped = skipped.includes(number);
            return (
              <tr
                key={number}
                className={classes('sheet-row', {
                  faulty: result.problems.some(({ row }) => row === number),
                })}
              >
                <th>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={t('sheet.row', { row: number })}
                      checked={!isSkipped}
                      onChange={() => toggle(number)}
                    />
                    {number}
                  </label>
                </th>
                {columns.map(({ meaning, i }) => {
                  const value = unit?.given[keyOf(meaning) ?? ''];
                  const isLeft = isSkipped || meaning === 'skip' || unit?.unused.includes(i);
                  const shown =
                    value === undefined
                      ? cells[i]
                      : meaning === 'key:id'
                        ? String(value)
                        : sayValue(value, words);
                  return <td key={i}>{isLeft ? <s className="muted">{cells[i]}</s> : shown}</td>;
                })}
                <td className="muted">
                  {unit &&
                    `${rosterName(unit.list, words)}${unit.updates === undefined ? '' : `: ${t('sheet.updates')}`}`}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
