import { isEvent } from '../guards/legality.js';
import type { Unchecked } from '../model/decision.js';
import type { Scenario } from '../model/game.js';
import { copyJson, freezeJson, isList, isObject, sameJson } from '../model/json.js';

// What a caller hands in is read once, into plain data of the game's own.

/** Far above a route over the largest map. They end the reading of an event that holds itself. */
const MOST_VALUES = 100_000;
const MOST_LEVELS = 32;
/** Stands for a part past those limits, so that the event is still shown to inspectors, and refused. */
const TOO_LARGE = '(too large)';

/** The event as it reads now, through any proxy or getter. Nothing if it is no event, or cannot be read. */
export function readEvent<E extends Unchecked>(sent: E): E | undefined;
export function readEvent(sent: unknown): Unchecked | undefined;
export function readEvent(sent: unknown): Unchecked | undefined {
  let values = 0;
  function read(value: unknown, level: number): unknown {
    if (typeof value !== 'object' || value === null) return value;
    values += isList(value) ? value.length : Object.keys(value).length;
    if (level > 0 && (values > MOST_VALUES || level > MOST_LEVELS)) return TOO_LARGE;
    if (isList(value)) return Array.from(value, (item) => read(item, level + 1));
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, read(field, level + 1)]));
  }
  try {
    const event = read(sent, 0);
    return isEvent(event) ? event : undefined;
  } catch {
    return undefined;
  }
}

// A board and its distances are kept for each scenario object, so games of one scenario share one copy.
function copier(finish: (copy: Scenario) => Scenario): (scenario: Scenario) => Scenario {
  const copies = new WeakMap<Scenario, Scenario>();
  return (scenario) => {
    if (!isObject(scenario)) return scenario;
    const known = copies.get(scenario);
    if (known && sameJson(known, scenario)) return known;
    const copy = finish(copyJson(scenario));
    copies.set(scenario, copy).set(copy, copy);
    return copy;
  };
}

/** A read-only copy of the scenario as it is now. What is no object is left for set-up to refuse. */
export const keepScenario = copier(freezeJson);

/** The same for a game that no caller is shown. It is not frozen, since V8 is several times slower on frozen lists. */
export const copyScenario = copier((copy) => copy);
