import { useMemo } from 'react';
import type { Axis } from '../../../analysis/simulation/sweep.js';
import { MOST_CELLS } from '../../../analysis/simulation/sweep-values.js';
import { useLasting } from '../frame/lasting.js';
import { useWords } from '../words/words.js';
import { Controls, RunState, type ViewProps } from './controls.js';
import { DialFields, firstOf } from './dials.js';
import { SweepResults } from './sweep-results.js';
import { type Dial, dialFor, sweepablesOf, valuesOf } from './sweep-settings.js';

export function SweepView(props: ViewProps) {
  const { t, problem } = useWords();
  const { bench, work } = props;
  const [{ dials: chosen = [], target }] = useLasting(bench.choices);
  const [{ misfit, isPreparing }] = useLasting(bench.kept);
  const settings = useMemo(() => sweepablesOf(work.timeline), [work.timeline]);
  const first = firstOf(settings);
  if (!first) return <p className="muted">{t('sweep.nothing')}</p>;
  // A piece may have been removed since it was chosen.
  const kept = chosen.flatMap((dial) =>
    settings.filter(({ name }) => name === dial.name).map((setting) => ({ dial, setting })),
  );
  const rows = kept.length > 0 ? kept : [{ dial: dialFor(first), setting: first }];
  const dials = rows.map(({ dial }) => dial);
  const axes = rows.map(({ dial, setting }): Axis => [dial.name, valuesOf(setting, dial)]);
  const cells = axes.reduce((product, [, values]) => product * values.length, 1);
  const isSound = cells > 0 && cells <= MOST_CELLS;
  const free = (own?: Dial) =>
    settings.filter(({ name }) => dials.every((dial) => dial === own || dial.name !== name));
  const second = dials.length === 1 && firstOf(free());
  const share = target.trim() === '' ? undefined : Number(target) / 100;
  const isShare = share !== undefined && share >= 0 && share <= 1;

  /** Until now the bounds have followed the scenario's own value. */
  function run(): void {
    bench.choose({ dials });
    void bench.sweep(work, axes);
  }

  return (
    <>
      <p className="muted">{t('sweep.intro')}</p>
      {rows.map(({ dial, setting }, index) => (
        <DialFields
          key={index === 0 ? 'first' : 'second'}
          dial={dial}
          setting={setting}
          settings={free(dial)}
          legend={t(index === 0 ? 'sweep.first' : 'sweep.second')}
          onChange={(next) => bench.choose({ dials: dials.with(index, next) })}
          onRemove={index > 0 ? () => bench.choose({ dials: dials.slice(0, 1) }) : undefined}
        />
      ))}
      {second && (
        <button
          type="button"
          className="quiet outlined"
          onClick={() => bench.choose({ dials: [...dials, dialFor(second)] })}
        >
          {t('sweep.add')}
        </button>
      )}
      {!isSound && (
        <p className="bad-text">
          {t(cells === 0 ? 'sweep.bad-range' : 'sweep.too-many', { most: MOST_CELLS })}
        </p>
      )}
      <Controls {...props} view="sweep" onRun={isSound ? run : undefined}>
        <label className="bound">
          <span>{t('sweep.target')}</span>
          <input
            type="number"
            min={0}
            max={100}
            value={target}
            onChange={({ target }) => bench.choose({ target: target.value })}
          />
        </label>
      </Controls>
      {share !== undefined && !isShare && <p className="bad-text">{t('sweep.bad-target')}</p>}
      {isPreparing && <p className="muted">{t('sweep.preparing')}</p>}
      {misfit && (
        <p className="bad-text" role="alert">
          {t('sweep.misfit', { values: misfit.values })} {misfit.problems.map(problem).join('; ')}
        </p>
      )}
      <RunState {...props} view="sweep" />
      <SweepResults {...props} settings={settings} share={isShare ? share : undefined} />
    </>
  );
}
