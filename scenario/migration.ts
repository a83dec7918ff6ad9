import type { Choice } from '../model/decision.js';
import type { Scenario } from '../model/game.js';
import { isList, isObject } from '../model/json.js';
import { HIGHEST_PLAY_LIMIT, PLAY_LIMITS } from '../model/limits.js';

export type Options = Scenario['options'];

/** What a migration needs to know of a record, a link or the page's stored work. */
export interface SavedGame {
  readonly rulesVersion: number;
  readonly scenario: Scenario;
  readonly steps: readonly { readonly event: Choice }[];
}

export interface Versioned {
  /** Rises when a change of rules could make an old record play differently. */
  readonly version: number;
  /** The options under which a game that was saved under an earlier version plays as it did. */
  earlierOptions?(saved: SavedGame): Options;
}

/** The options under which a saved game plays as it did. None for a game saved under today's rules. */
export function earlierOptions(ruleSet: Versioned, saved: SavedGame): Options {
  return (saved.rulesVersion < ruleSet.version && ruleSet.earlierOptions?.(saved)) || {};
}

/** The saved game with those options set. Doing it twice changes nothing. */
export function migrate<S extends SavedGame>(ruleSet: Versioned, saved: S): S {
  const earlier = earlierOptions(ruleSet, saved);
  if (Object.keys(earlier).length === 0) return saved;
  return { ...saved, scenario: { ...saved.scenario, options: { ...saved.scenario.options, ...earlier } } };
}

/** As they are written in a scenario. */
export function optionList(options: Options): string[] {
  return Object.entries(options).map(([name, value]) => `${name}: ${value}`);
}

function abilitiesIn(value: unknown): number {
  if (isObject(value) && 'when' in value) return 1;
  const parts = isObject(value) ? Object.values(value) : isList(value) ? value : [];
  return parts.reduce<number>((sum, part) => sum + abilitiesIn(part), 0);
}

/** Each decision in a chain orders a few effects at most; the rest follow by themselves. */
const EFFECTS_TO_A_DECISION = 20;

/**
 * table.limits, for a game from before there were any. A limit is raised only where the game is large enough
 * to have met it, and stays finite, so that the game can still be played on.
 */
function limitsToFit({ scenario, steps }: SavedGame): Options {
  const count = (type: string): number => steps.filter(({ event }) => event.type.startsWith(type)).length;
  const abilities = abilitiesIn(scenario);
  const needed = [
    ['turnLimit', count('engage')],
    ['chainLimit', abilities + EFFECTS_TO_A_DECISION * count('effect.')],
    ['abilityLimit', abilities * (1 + Math.min(count('effect.'), abilities))],
  ] as const;
  return Object.fromEntries(
    needed
      .filter(([name, size]) => size > PLAY_LIMITS[name])
      .map(([name, size]) => [name, Math.min(size, HIGHEST_PLAY_LIMIT)]),
  );
}

/** The options for a game saved under version 1 of one of our rule sets, given that rule set's own. */
export function versionOne(own: Options): (saved: SavedGame) => Options {
  return (saved) =>
    saved.rulesVersion > 1
      ? {}
      : { ...own, listedRoute: 'first-found', routePauses: 'for-any-ability', ...limitsToFit(saved) };
}
