import type { Scenario } from '../../model/game.js';
import { must } from '../../model/json.js';
import { DEFAULT_EFFORT } from '../../play/bot-names.js';
import type { RuleSet } from '../../play/rule-set.js';
import { asSeating, namedSides, nameOfBot, type Seating, seatingOf } from '../../play/seating.js';
import { sidesOf } from '../../play/sides.js';
import { ruleSetFor } from '../../scenario/format.js';
import { fingerprintOf } from './fingerprint.js';
import { simulatePair } from './pairs.js';
import { DEFAULT_RUNS, FIRST_RUN, type Runs } from './runs.js';
import { type SimulateOptions, simulate } from './simulate.js';
import { type CellName, type CellTotals, STUDY_FORMAT, type Study } from './study.js';
import type { ByName } from './tables.js';

export interface CellPlan {
  readonly name: CellName;
  readonly scenario: Scenario;
  /** Another scenario, to compare with it. */
  readonly vs?: Scenario;
  readonly bot: Seating;
}

/** A study that is checked, and yet to be played. */
export interface Plan extends Pick<Study, 'fingerprint' | 'outcomes' | 'counted'> {
  readonly cells: readonly CellPlan[];
}

export const scenariosIn = (cells: readonly Pick<CellPlan, 'scenario' | 'vs'>[]): Scenario[] =>
  cells.flatMap(({ scenario, vs }) => (vs ? [scenario, vs] : [scenario]));

export const namesOfBots = (seating: Seating): ByName<string> =>
  Object.fromEntries(Object.entries(seating).map(([side, bot]) => [side, nameOfBot(bot)]));

/** The sides that decide in any of these scenarios. */
export function playersIn(ruleSet: RuleSet, scenarios: readonly Scenario[]): string[] {
  return [...new Set(scenarios.flatMap((scenario) => sidesOf(ruleSet, scenario).teams.flat()))];
}

/** `bots` is the table that the fingerprint names, if that is not the one which every cell has. */
export function planOf(
  ruleSet: RuleSet,
  cells: readonly CellPlan[],
  {
    effort = DEFAULT_EFFORT,
    counted,
    bots,
  }: { effort?: number; counted?: readonly string[]; bots?: Seating },
): Plan {
  const scenarios = scenariosIn(cells);
  const { bot } = must(cells[0], 'a cell');
  const seating = bots ?? seatingOf(namedSides(bot).length > 0 ? playersIn(ruleSet, scenarios) : [], bot);
  return {
    fingerprint: {
      rules: ruleSet.id,
      rulesVersion: ruleSet.version,
      scenarios: fingerprintOf(scenarios.map(fingerprintOf)),
      bots: namesOfBots(seating),
      effort,
    },
    outcomes: [...new Set(scenarios.flatMap((scenario) => ruleSetFor(ruleSet, scenario).outcomes))],
    ...(counted && { counted }),
    cells,
  };
}

/** One scenario, or two to compare. */
export function planPlain(
  ruleSet: RuleSet,
  scenario: Scenario,
  { vs, bot, effort }: SimulateOptions & { readonly vs?: Scenario },
): Plan {
  return planOf(ruleSet, [{ name: {}, scenario, vs, bot: asSeating(bot) }], { effort });
}

export function playCell(
  ruleSet: RuleSet,
  { scenario, vs, bot }: CellPlan,
  effort: number,
  range: Runs,
): CellTotals {
  const options = { ...range, bot, effort };
  if (vs) return simulatePair({ ruleSet, scenario }, { ruleSet, scenario: vs }, options);
  return { first: simulate(ruleSet, scenario, options) };
}

/** `totalsOf` gives what each cell came to over that range. */
export function studyOf(
  { cells, ...about }: Plan,
  { runs = DEFAULT_RUNS, from = FIRST_RUN, seed }: Runs,
  totalsOf: (cell: CellPlan, place: number) => CellTotals,
): Study {
  return {
    format: STUDY_FORMAT,
    ...about,
    numbering: seed === undefined ? 'run' : 'seed',
    ranges: [{ first: seed ?? from, runs }],
    cells: cells.map((cell, place) => ({ ...cell.name, totals: totalsOf(cell, place) })),
  };
}

export function playPlan(ruleSet: RuleSet, plan: Plan, range: Runs): Study {
  return studyOf(plan, range, (cell) => playCell(ruleSet, cell, plan.fingerprint.effort, range));
}
