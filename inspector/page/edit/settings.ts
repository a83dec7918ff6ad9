import type { Scenario } from '../../../model/game.js';
import { isList, isObject } from '../../../model/json.js';
import type { RuleSet } from '../../../play/rule-set.js';
import type { Path } from '../../../scenario/problem.js';
import { keysOf, type Shape, shapeAt } from '../../../scenario/shape.js';
import { partAt } from '../../../scenario/variants/written.js';

/** A value of the scenario, as the rule set's schema describes it. */
interface Control {
  readonly path: Path;
  readonly name: string;
  readonly kind: Shape['is'];
  readonly value: unknown;
  readonly keywords: readonly string[];
  readonly least?: number;
  readonly most?: number;
}

/** Those of one section of a scenario. One that may take several forms is given in the first. */
export function controlsAt(ruleSet: RuleSet, scenario: Scenario, section: Path): Control[] {
  return keysOf(shapeAt(ruleSet, section)).map(([name, part]) => {
    const shape = (part.is === 'either' && part.forms[0]) || part;
    const path = [...section, name];
    return {
      path,
      name,
      kind: shape.is,
      value: partAt(scenario, path),
      keywords: shape.is === 'keyword' ? shape.words : [],
      ...(shape.is === 'number' && { least: shape.least, most: shape.most }),
    };
  });
}

interface SectionAt {
  readonly path: Path;
  readonly section: Readonly<Record<string, unknown>>;
}

function sectionsIn(value: unknown, path: Path): SectionAt[] {
  if (isList(value)) return value.flatMap((item, i) => sectionsIn(item, [...path, i]));
  if (!isObject(value)) return [];
  return [
    { path, section: value },
    ...Object.entries(value).flatMap(([key, part]) => sectionsIn(part, [...path, key])),
  ];
}

/** Where a scenario describes a piece: under its id, or, for `red.gate`, under the key `gate` of `red`. */
export function placeOf(scenario: Scenario, id: string): SectionAt | undefined {
  const sections = sectionsIn(scenario, []);
  const named = sections.filter(({ section }) => section.id === id);
  // A die or a faction may share a piece's id; only the piece has a hex or health.
  const piece = named.find(({ section }) => 'at' in section || 'health' in section) ?? named[0];
  const parts = sections.flatMap(({ path, section }) =>
    Object.entries(section).flatMap(([key, part]) =>
      isObject(part) && `${section.id}.${key}` === id ? [{ path: [...path, key], section: part }] : [],
    ),
  );
  return piece ?? parts[0];
}
