// The keys of a group depend on one another, and a form sets one at a time.
import type { Path } from '../../../scenario/problem.js';
import { keysOf, type Shape, shapeAt } from '../../../scenario/shape.js';
import type { Mended } from './mend.js';
import { removeAt, setValue, writtenAt } from './scenario-text.js';
import { isSamePath, isUnder, type Source, tryText } from './trial.js';

const MOST_WORDS_TRIED = 3;

function valuesFor({ ruleSet, scenario }: Source, path: Path, shape: Shape): readonly unknown[] {
  if (shape.is === 'either') return shape.forms.flatMap((form) => (form.is === 'number' ? [form.least] : []));
  if (shape.is !== 'keyword' && shape.is !== 'text') return [];
  return (ruleSet.starter?.choices?.(scenario, path) ?? shape.words).slice(0, MOST_WORDS_TRIED);
}

/**
 * The key at `path` has just been set. Optional keys beside it that no longer fit go, and those that it calls for
 * are given a value. Nothing comes back unless that makes the scenario sound.
 */
export function withSiblingsFitted(source: Source, changed: string, path: Path): Mended | undefined {
  const { ruleSet } = source;
  const group = path.slice(0, -1);
  const flawsIn = (text: string) => tryText(text, ruleSet).flaws;
  let flaws = flawsIn(changed);
  if (group.length === 0 || flaws.length === 0 || !flaws.every((flaw) => isUnder(flaw.path, group)))
    return undefined;
  const siblings = keysOf(shapeAt(ruleSet, group))
    .filter(([key, { isRequired }]) => !isRequired && key !== path.at(-1))
    .map(([key, shape]) => ({ at: [...group, key], shape }));
  const also: Mended['also'][number][] = [];
  let text = changed;
  for (const { at } of siblings.filter(({ at }) => flaws.some((flaw) => isSamePath(flaw.path, at)))) {
    const was = writtenAt(text, at);
    if (was === undefined || typeof was === 'object') continue;
    also.push({ path: at, was });
    text = removeAt(text, at);
  }
  flaws = flawsIn(text);
  for (const { at, shape } of siblings) {
    if (!flaws.some((flaw) => isSamePath(flaw.path, group)) || writtenAt(text, at) !== undefined) continue;
    const before = { text, count: flaws.length };
    const filled = valuesFor(source, at, shape)
      .map((value) => setValue(before.text, at, value))
      .find((next) => flawsIn(next).length < before.count);
    if (filled === undefined) continue;
    also.push({ path: at, was: undefined });
    text = filled;
    flaws = flawsIn(text);
  }
  return flaws.length === 0 ? { text, also } : undefined;
}
