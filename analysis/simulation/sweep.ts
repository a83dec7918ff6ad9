import type { Scenario } from '../../model/game.js';
import type { RuleSet } from '../../play/rule-set.js';
import { asSeating } from '../../play/seating.js';
import { formatProblem } from '../../scenario/problem.js';
import type { Setting } from '../../scenario/variants/setting.js';
import { varyScenario } from '../../scenario/variants/vary.js';
import { fold, quote } from '../../scenario/words.js';
import { fingerprintOf } from './fingerprint.js';
import { type Plan, planOf, playPlan, scenariosIn } from './plan.js';
import { setText } from './read-sweep.js';
import type { SimulateOptions } from './simulate.js';
import type { Study, SweptValue } from './study.js';
import { checkCells } from './sweep-values.js';
import type { ByName } from './tables.js';
import { teamToCount } from './wins.js';

/** A unit's stat or an option, and the values to try. */
export type Axis = readonly [name: string, values: readonly SweptValue[]];

export interface SweepOptions extends SimulateOptions {
  /** Whose wins are counted. Default: the first side that decides. */
  readonly side?: string;
}

export interface SweptScenario {
  readonly set: ByName<SweptValue>;
  readonly scenario: Scenario;
}

function setsOf(axes: readonly Axis[]): ByName<SweptValue>[] {
  const [down, across, third] = axes;
  if (!down || third) throw new RangeError('A sweep has one setting, or two for a grid');
  if (across && fold(down[0]) === fold(across[0]))
    throw new RangeError(`${quote(down[0])} is swept twice; give all its values in one list`);
  const cells = down[1].length * (across?.[1].length ?? 1);
  if (cells === 0) throw new RangeError('A sweep needs at least one value of each setting');
  checkCells(cells);
  const rows = down[1].map((value) => ({ [down[0]]: value }));
  return across ? rows.flatMap((row) => across[1].map((value) => ({ ...row, [across[0]]: value }))) : rows;
}

/** The scenario of each cell. `vary` lays settings over the scenario, and throws if they do not fit. */
export function sweptScenarios(
  axes: readonly Axis[],
  vary: (settings: Setting[]) => Scenario,
): SweptScenario[] {
  const met = new Map<string, ByName<SweptValue>>();
  return setsOf(axes).map((set) => {
    const scenario = vary(
      Object.entries(set).map(([name, value]) => ({ label: `${name}=${value}`, name, value: String(value) })),
    );
    const print = fingerprintOf(scenario);
    const twin = met.get(print);
    if (twin) throw new RangeError(`${setText(twin)} gives the same scenario as ${setText(set)}`);
    met.set(print, set);
    return { set, scenario };
  });
}

export function planSweep(
  ruleSet: RuleSet,
  swept: readonly SweptScenario[],
  { bot, effort, side }: SweepOptions,
): Plan {
  const cells = swept.map(({ set, scenario }) => ({ name: { set }, scenario, bot: asSeating(bot) }));
  return planOf(ruleSet, cells, { effort, counted: teamToCount(ruleSet, scenariosIn(cells), side) });
}

/** Plays a range of runs with each value, as in `{ 'miller.health': [7, 9, 11] }`. Two settings make a grid. */
export function simulateSweep(
  ruleSet: RuleSet,
  scenario: Scenario,
  values: ByName<readonly SweptValue[]>,
  options: SweepOptions = {},
): Study {
  const swept = sweptScenarios(Object.entries(values), (settings) => {
    const read = varyScenario(ruleSet, scenario, settings);
    if (read.ok) return read.scenario;
    throw new RangeError(read.problems.map((problem) => formatProblem(problem)).join('\n'));
  });
  return playPlan(ruleSet, planSweep(ruleSet, swept, options), options);
}
