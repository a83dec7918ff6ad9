import type { Translations } from '../model/catalogue.js';
import type { Scenario } from '../model/game.js';
import type { Values } from '../model/json.js';
import { hexName } from '../pathing/hex.js';
import type { ScenarioFormat } from '../scenario/format.js';
import type { Path } from '../scenario/problem.js';
import { readScenario } from '../scenario/read-scenario.js';
import { sampleOf, shapeOf } from '../scenario/shape.js';
import { scenarioText } from '../scenario/variants/scenario-text.js';

/** What a rule set gives a designer who starts from nothing, beyond what its schema says. */
export interface Starter<S extends Scenario = Scenario> {
  /** A small sound scenario, without its `rules`. */
  text(language: string): string;
  /** A new item of each list, by the list's key. Its id and the hexes that it needs are filled in. */
  readonly items?: Readonly<Record<string, Values>>;
  /** `new.<key>` names a new item of a list. `about.<key>`, or `about.<list>.<key>`, says what a key means. */
  readonly texts?: Translations;
  /** What the name or the hex at this path can be, if it refers to something. */
  choices?(scenario: S, path: Path): readonly string[] | undefined;
}

const [COLUMNS, ROWS] = [5, 5];

/** Opposite edges by turns, so that rivals start apart, and the middle first for whatever lies between. */
function nthHex(n: number): string {
  if (n === 0) return hexName(2, 2);
  const row = (Math.floor((n - 1) / 2) + 2) % ROWS;
  const inset = Math.floor((n - 1) / (2 * ROWS));
  return hexName(n % 2 ? inset : COLUMNS - 1 - inset, row);
}

function fromSchema(format: ScenarioFormat, ground: string): string {
  let [hexes, names] = [0, 0];
  const sample = sampleOf(shapeOf(format), {
    hex: () => nthHex(hexes++),
    name: (key) => (key === 'id' ? `unit${++names}` : ground),
  });
  const map = Array.from(
    { length: ROWS },
    (_, i) => `${i % 2 ? ' ' : ''}${`${ground} `.repeat(COLUMNS).trim()}\n`,
  );
  return scenarioText({ ...Object(sample), rules: format.id, map: map.join('') });
}

/**
 * The text of a new scenario. Without a `starter` it is made from the schema, and is sound unless the rule set's
 * checks ask for more than the schema shows.
 */
export function starterText(
  ruleSet: ScenarioFormat & { readonly starter?: Starter },
  language = 'en',
): string {
  if (ruleSet.starter) return `rules: ${ruleSet.id}\n${ruleSet.starter.text(language)}`;
  // The map's words are either tiles with any name, or terrain.
  const tiled = fromSchema(ruleSet, 'field');
  return readScenario(tiled, [ruleSet]).ok ? tiled : fromSchema(ruleSet, '.');
}
