// A scenario is sound after every step, so a step brings along whatever it makes necessary.
import { isList, isObject } from '../../../model/json.js';
import type { RuleSet } from '../../../play/rule-set.js';
import type { Path } from '../../../scenario/problem.js';
import { isRoster, shapeAt } from '../../../scenario/shape.js';
import { partAt } from '../../../scenario/variants/written.js';
import { removeAt, setValue, writtenAt } from './scenario-text.js';
import { isUnder, roughScenario, tryText } from './trial.js';

/** A user's own checks may never be satisfied. */
const MOST_STEPS = 300;

/** A change, and what else had to change with it. */
export interface Mended {
  readonly text: string;
  /** Each with what stood there before. */
  readonly also: readonly { readonly path: Path; readonly was: unknown }[];
}

export interface Mending {
  /** What the designer has just set, which is never changed back. */
  readonly keeps?: Path;
  /** Tried first wherever something must be chosen. */
  readonly prefers?: string;
  /** How much may go because it names what is gone: a word of a list or a table, or a whole rule too. */
  readonly drops?: 'words' | 'rules';
}

function chosenFor(text: string, ruleSet: RuleSet, path: Path, { prefers }: Mending): string | undefined {
  const scenario = roughScenario(text, ruleSet);
  const shape = shapeAt(ruleSet, path);
  const written = writtenAt(text, path);
  const isOwed = written === undefined || (shape?.isRequired && typeof path.at(-1) === 'string');
  const keywords =
    shape?.is === 'either' ? shape.forms.flatMap((one) => (one.is === 'keyword' ? one.words : [])) : [];
  const choices = (scenario && ruleSet.starter?.choices?.(scenario, path)) ?? keywords;
  if (!isOwed || choices.includes(String(written))) return undefined;
  return choices.find((one) => one === prefers) ?? choices[0];
}

/** The smallest part round a flaw that can go, unless that would be a piece. A rule goes whole, or it would mean something else. */
function partToDrop(text: string, ruleSet: RuleSet, path: Path, drops: Mending['drops']): Path | undefined {
  const data = writtenAt(text);
  const parent = shapeAt(ruleSet, path.slice(0, -1));
  const index = path.findIndex(
    (step, i) => typeof step === 'number' && !isRoster(shapeAt(ruleSet, path.slice(0, i))),
  );
  const item = path.slice(0, index + 1);
  const isWord = typeof partAt(data, index < 0 ? path : item) !== 'object';
  const part = index < 0 ? path : item;
  if (!drops || path[0] === 'map' || partAt(data, part) === undefined || isRoster(parent)) return undefined;
  if (index < 0 && parent?.is !== 'table' && shapeAt(ruleSet, path)?.isRequired) return undefined;
  const isPlace = shapeAt(ruleSet, path)?.is === 'hex';
  return !isPlace && (isWord || drops === 'rules') ? part : undefined;
}

/** A key that the scenario can do without goes with its last item. */
export function removeItem(text: string, ruleSet: RuleSet, path: Path): string {
  const parent = path.slice(0, -1);
  const next = removeAt(text, path);
  const left = writtenAt(next, parent);
  const isEmpty = (isList(left) || isObject(left)) && Object.keys(left).length === 0;
  const isNeeded = parent.length === 0 || shapeAt(ruleSet, parent)?.isRequired;
  const isNamed = shapeAt(ruleSet, parent.slice(0, -1))?.is === 'table' && parent[0] !== 'names';
  return isEmpty && !isNeeded && !isNamed ? removeItem(next, ruleSet, parent) : next;
}

/** Fills in what a change has made necessary, and drops what it has left dangling. If that is not enough, the change is returned as it was. */
export function mended(changed: string, ruleSet: RuleSet, mending: Mending = {}): Mended {
  const also: Mended['also'][number][] = [];
  let text = changed;
  for (let round = 0; round < MOST_STEPS; round++) {
    const { isSound, flaws } = tryText(text, ruleSet);
    if (isSound) return { text, also };
    const before = text;
    for (const { path } of flaws.filter((flaw) => !mending.keeps || !isUnder(flaw.path, mending.keeps))) {
      const chosen = chosenFor(text, ruleSet, path, mending);
      const part = chosen === undefined ? partToDrop(text, ruleSet, path, mending.drops) : path;
      if (!part) continue;
      also.push({ path: part, was: writtenAt(text, part) });
      text = chosen === undefined ? removeItem(text, ruleSet, part) : setValue(text, path, chosen);
      break;
    }
    if (text === before) break;
  }
  return { text: changed, also: [] };
}
