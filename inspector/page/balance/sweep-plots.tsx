import type { SweepPoint, Target } from '../../../analysis/simulation/read-sweep.js';
import { classes } from '../frame/classes.js';
import { useWords } from '../words/words.js';
import { PERCENT, ShareBar } from './plots.js';
import { valueInWords } from './setting-words.js';

interface PlotProps {
  readonly points: readonly SweepPoint[];
  readonly target?: Target;
  /** The places of the point that the scenario has now, and of the one whose outcomes are shown. */
  readonly now: number;
  readonly picked: number;
  nameOf(setting: string): string;
  onPick(place: number): void;
}

export function SweepPlot({ points, target, now, picked, nameOf, onPick }: PlotProps) {
  const words = useWords();
  const [setting = ''] = Object.keys(points[0]?.set ?? {});
  return (
    <>
      <p className="muted">{nameOf(setting)}</p>
      <div className="shares sweep-plot">
        {points.map(({ set, wins }, place) => (
          <ShareBar
            key={String(set[setting])}
            name={`${valueInWords(set[setting], words)}${place === now ? ` (${words.t('sweep.now')})` : ''}`}
            share={wins}
            target={target?.share}
            isPicked={place === picked}
            onClick={() => onPick(place)}
          />
        ))}
      </div>
    </>
  );
}

export function SweepGrid({ points, target, now, picked, nameOf, onPick }: PlotProps) {
  const words = useWords();
  const { t, number } = words;
  const [down = '', across = ''] = Object.keys(points[0]?.set ?? {});
  const valuesOf = (setting: string) => [...new Set(points.map(({ set }) => set[setting]))];
  const columns = valuesOf(across);

  function cell(point: SweepPoint, place: number) {
    const { share, low, high } = point.wins;
    return (
      <td key={place}>
        <button
          type="button"
          className={classes('', { nearest: point === target?.nearest[0] })}
          style={{ background: `color-mix(in srgb, var(--accent) ${Math.round(45 * share)}%, var(--panel))` }}
          aria-pressed={place === picked}
          onClick={() => onPick(place)}
        >
          <b>{number(share, PERCENT)}</b>
          <small>
            {Math.round(100 * low)}–{Math.round(100 * high)}
          </small>
          {place === now && <small>{t('sweep.now')}</small>}
        </button>
      </td>
    );
  }

  return (
    <>
      <p className="muted">
        ↓ {nameOf(down)} &emsp; → {nameOf(across)}
      </p>
      <div className="sweep-grid">
        <table>
          <thead>
            <tr>
              <td />
              {columns.map((value) => (
                <th key={String(value)} scope="col">
                  {valueInWords(value, words)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {valuesOf(down).map((value) => (
              <tr key={String(value)}>
                <th scope="row">{valueInWords(value, words)}</th>
                {points.map((point, place) => point.set[down] === value && cell(point, place))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
