import type { Game } from '../../model/game.js';
import type { Expect, Invariant, Property, Spot } from '../property.js';
import { messageOf, type Trial } from './trial.js';

/** A mistake in a rule set's own part of the analysis: its properties, or its generator of scenarios. */
export class PartError extends Error {}

/** How closely one game is looked at. */
export interface Thoroughness {
  readonly isThorough: boolean;
  /** Where in the game to look, when there is no time to look everywhere. */
  readonly probe: number;
}

/** The first 30 games of a run are looked at thoroughly, and then one in 16. */
export function thoroughnessOf(game: number, probe: number): Thoroughness {
  return { isThorough: game < 30 || game % 16 === 0, probe };
}

/** A property of our own, which sees more of a game than a user's. */
export interface Check<G extends Game = Game> extends Omit<Property<G>, 'check'> {
  /** It is a claim of the scenario. */
  readonly kind?: 'always' | 'possible';
  /** It is judged only on the games that are looked at thoroughly. */
  readonly isCostly?: boolean;
  /**
   * Rules of the game are not judged on a game that a limit cut short, that the table corrected, or that broke.
   * Others may be. Each of these values takes in those before it.
   */
  readonly judges?: 'games cut short too' | 'corrected games too' | 'broken games too';
  check(game: Trial<G>, expect: Expect, thoroughness: Thoroughness): void;
}

/** One of these, or in a thorough look up to `most`, evenly spread. */
export function sample<T>(items: readonly T[], { isThorough, probe }: Thoroughness, most: number): T[] {
  const stride = Math.ceil(items.length / (isThorough ? most : 1));
  return items.filter((_, index) => (index + probe) % stride === 0);
}

/** A promise would pass for true, and its verdict would come too late. */
function settled<T>(name: string, result: T): T {
  if (!(result instanceof Promise)) return result;
  result.catch(() => {});
  throw new PartError(`the property "${name}" returned a promise; it must not be async`);
}

export function asCheck<G extends Game>(own: Property<G> | Invariant<G>): Check<G> {
  const { name, rules, claim } = own;
  if (!('check' in own || 'holds' in own))
    throw new PartError(`the property "${name}" needs a check or a holds function`);
  if ('check' in own)
    return { name, rules, claim, check: (game, expect) => settled(name, own.check(game, expect)) };
  return {
    name,
    rules,
    claim,
    judges: 'games cut short too',
    check({ states, decisions }, expect) {
      for (const [step, state] of states.entries()) {
        expect(
          settled(name, own.holds(state)),
          `it does not hold after ${step} decision${step === 1 ? '' : 's'}`,
          decisions[step],
        );
      }
    },
  };
}

export interface Breach {
  readonly complaint: string;
  readonly at?: Spot;
}

export interface CheckResult {
  readonly arose: number;
  readonly breach?: Breach;
}

export const wasCorrected = ({ decisions }: Trial): boolean =>
  decisions.some(({ event }) => event.type === 'correct');

export const wasCutShort = (trial: Trial): boolean => trial.moments().at(-1)?.entry.rule === 'table.limits';

function applies({ isCostly, judges }: Check, trial: Trial, { isThorough }: Thoroughness): boolean {
  if (isCostly && !isThorough) return false;
  if (trial.fault) return judges === 'broken games too';
  if (wasCorrected(trial)) return judges !== undefined && judges !== 'games cut short too';
  return judges !== undefined || !wasCutShort(trial);
}

/** A check that throws has failed, so a user's may use any assertion library. */
export function judge(check: Check, trial: Trial, thoroughness: Thoroughness): CheckResult {
  let arose = 0;
  let breach: Breach | undefined;
  const expect: Expect = (holds, complaint, at) => {
    arose += 1;
    if (!holds) breach ??= { complaint, at };
  };
  try {
    if (applies(check, trial, thoroughness)) check.check(trial, expect, thoroughness);
  } catch (error) {
    if (error instanceof PartError) throw error;
    expect(false, `checking it threw an error: ${messageOf(error)}`);
  }
  return { arose, breach };
}
