import type { Share, Summary } from '../../../analysis/simulation/index.js';
import { most } from '../../../model/lists.js';
import { useWords } from '../words/words.js';

export const PERCENT = { style: 'percent', maximumFractionDigits: 0 } as const;
const MOST_COLUMNS = 24;

const percent = (share: number): string => `${share * 100}%`;

interface ShareBarProps {
  readonly name: string;
  readonly share: Share;
  /** A share that is marked on its track. */
  readonly target?: number;
  readonly isPicked?: boolean;
  onClick?(): void;
}

export function ShareBar({ name, share: { share, low, high }, target, isPicked, onClick }: ShareBarProps) {
  const { number } = useWords();
  return (
    <button type="button" className="share" aria-pressed={isPicked} disabled={!onClick} onClick={onClick}>
      <span>{name}</span>
      <span className="track">
        <span className="fill" style={{ width: percent(share) }} />
        <span className="interval" style={{ left: percent(low), width: percent(high - low) }} />
        {target !== undefined && <span className="target" style={{ left: percent(target) }} />}
      </span>
      <b>{number(share, PERCENT)}</b>
      <span className="muted">
        {Math.round(100 * low)}–{number(high, PERCENT)}
      </span>
    </button>
  );
}

/** Many lengths share a column. */
function columnsOf(lengths: Summary['lengths']) {
  const width = Math.ceil(lengths.length / MOST_COLUMNS);
  return Array.from({ length: Math.ceil(lengths.length / (width || 1)) }, (_, i) => {
    const part = lengths.slice(i * width, (i + 1) * width);
    const [first, last] = [part[0]?.rounds, part.at(-1)?.rounds];
    return {
      first,
      rounds: first === last ? `${first}` : `${first}–${last}`,
      games: part.reduce((sum, { games }) => sum + games, 0),
      seed: part.find(({ games }) => games > 0)?.seed,
    };
  });
}

export function Histogram({ lengths, onOpen }: Pick<Summary, 'lengths'> & { onOpen(seed: number): void }) {
  const { t } = useWords();
  const columns = columnsOf(lengths);
  const tallest = most(columns.map(({ games }) => games));
  return (
    <div className="histogram">
      {columns.map(({ first, rounds, games, seed }) => (
        <button
          key={rounds}
          type="button"
          aria-label={t('balance.length', { rounds, games })}
          title={t('balance.length', { rounds, games })}
          disabled={seed === undefined}
          onClick={() => seed !== undefined && onOpen(seed)}
        >
          {columns.length <= MOST_COLUMNS / 2 && games > 0 && <span className="muted">{games}</span>}
          <span className="fill" style={{ height: `${(games / tallest) * 5}rem` }} />
          <span className="axis">{first}</span>
        </button>
      ))}
    </div>
  );
}
