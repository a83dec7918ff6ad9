import { type Summary, summarise, type Totals } from '../../../analysis/simulation/index.js';
import { BoardPanel } from '../board/board-panel.js';
import { useTabletop } from '../board/table.js';
import { Lasting, useLasting } from '../frame/lasting.js';
import { Panel } from '../frame/panel.js';
import { Segments } from '../frame/segments.js';
import { useWords } from '../words/words.js';
import type { ViewProps } from './controls.js';
import { totalsOf } from './odds-view.js';
import { PERCENT } from './plots.js';

const HEAT_KINDS = ['entered', 'damage', 'defeats', 'none'] as const;
const HEAT = new Lasting<(typeof HEAT_KINDS)[number]>('damage');

function inAverageGame({ hexes, runs, crashed }: Totals, kind: keyof Totals['hexes']) {
  return new Map(Object.entries(hexes[kind]).map(([hex, sum]) => [hex, sum / (runs - crashed)]));
}

function Units({ units }: Pick<Summary, 'units'>) {
  const { t, number, piece } = useWords();
  const oneDigit = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (
    <table>
      <thead>
        <tr>
          {(['unit', 'survival', 'dealt', 'taken'] as const).map((key) => (
            <th key={key} scope="col">
              {t(`balance.${key}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {units.map(({ id, side, kind, survival, dealt, taken }) => (
          <tr key={id}>
            <th scope="row">{piece({ id, side, kind })}</th>
            <td>{number(survival.share, PERCENT)}</td>
            <td>{number(dealt, oneDigit)}</td>
            <td>{number(taken, oneDigit)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The board, and under it the pieces. Their figures are those of the odds, and so are shown only beside them. */
export function HeatColumn({ bench, desk, work }: ViewProps) {
  const { t, ruleSet } = useWords();
  const table = useTabletop(desk, work, true);
  const [kind, showHeat] = useLasting(HEAT);
  const [measure] = useLasting(bench.runs.odds.measure);
  const [{ view }] = useLasting(bench.choices);
  const totals = view === 'odds' ? totalsOf(measure, work.timeline.scenario) : undefined;
  const heat =
    totals && kind !== 'none'
      ? {
          values: inAverageGame(totals, kind),
          legend: t('balance.heat-legend', { name: t(`balance.heat-${kind}`) }),
        }
      : undefined;
  return (
    <div className="column">
      <BoardPanel table={table} heat={heat} />
      {totals && (
        <Panel area="pieces" title={t('balance.average')}>
          <div className="line">
            <span className="muted">{t('balance.heat')}</span>
            <Segments
              label={t('balance.heat')}
              options={HEAT_KINDS}
              value={kind}
              nameOf={(one) => t(`balance.heat-${one}`)}
              onChange={showHeat}
            />
          </div>
          <Units units={summarise(ruleSet, totals).units} />
        </Panel>
      )}
    </div>
  );
}
