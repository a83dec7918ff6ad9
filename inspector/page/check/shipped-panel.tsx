import { formatRecord } from '../../../play/record.js';
import { Panel } from '../frame/panel.js';
import type { ScreenProps } from '../frame/screen.js';
import { useLibrary } from '../library/context.js';
import { useWords } from '../words/words.js';
import type { ShippedChange } from '../worker/rulings.js';
import { Differences } from './differences.js';
import { useReview } from './use-review.js';

/** The rulings that come with Battlechart, under the rules of this scenario. */
export function ShippedPanel({ onMode }: ScreenProps) {
  const { t, name } = useWords();
  const library = useLibrary();
  const { shipped, known, isDone } = useReview();
  const { held = 0, changed = [], unfit = 0, leftOut = [] } = shipped ?? {};
  const count = held + changed.length;
  const isNew = ({ question }: ShippedChange): boolean => known !== undefined && !known.includes(question);

  function open({ file, record }: ShippedChange): void {
    library.openSample({ name: file, text: formatRecord(record) });
    onMode('play');
  }

  return (
    <Panel area="shipped" title={t('shipped.title')}>
      <p className="muted">
        {t('shipped.intro')} {!shipped && !isDone && t('review.working')}
        {shipped && count + unfit === 0 && t('shipped.none')}
      </p>
      {count > 0 && (
        <p>
          {t(changed.length > 0 ? 'shipped.changed' : 'shipped.hold', { changed: changed.length, count })}
        </p>
      )}
      <ul className="findings">
        {[...changed.filter(isNew), ...changed.filter((one) => !isNew(one))].map((change) => (
          <li key={`${change.file} ${change.question}`}>
            <details>
              <summary>
                {change.question} {isNew(change) && <span className="status unsure">{t('shipped.new')}</span>}
              </summary>
              <Differences result={change} />
              <button type="button" onClick={() => open(change)}>
                {t('shipped.open')}
              </button>
            </details>
          </li>
        ))}
      </ul>
      {leftOut.length > 0 && (
        <p className="muted">
          {t('shipped.left-out')} {leftOut.map(name).join(', ')}.
        </p>
      )}
      {unfit > 0 && <p className="muted">{t('shipped.unfit', { count: unfit })}</p>}
    </Panel>
  );
}
