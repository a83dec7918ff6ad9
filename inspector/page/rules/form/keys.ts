// The keys that a rule can have, as the rule set's schema describes them.
import type { RuleSet } from '../../../../play/rule-set.js';
import type { Path } from '../../../../scenario/problem.js';
import { keysOf as partsOf, type Shape, shapeAt } from '../../../../scenario/shape.js';

/** One value that a field can hold. */
export interface Key {
  /** From the rule, such as `['pay', 'hp']`. */
  readonly keys: Path;
  readonly kind: 'flag' | 'number' | 'word' | 'hex' | 'hexes';
  /** The words that it can be, as far as the schema knows them. */
  readonly words: readonly string[];
  readonly least?: number;
}

const formsOf = (shape: Shape): readonly Shape[] =>
  shape.is === 'either' ? shape.forms.flatMap(formsOf) : [shape];

function keyOf(keys: Path, forms: readonly Shape[]): Key | undefined {
  const words = forms.flatMap((form) => (form.is === 'keyword' ? form.words : []));
  const [form] = forms;
  if (form?.is === 'number') return { keys, kind: 'number', words, least: form.least };
  if (form?.is === 'flag' || form?.is === 'hex') return { keys, kind: form.is, words };
  if (form?.is === 'list') return form.item.is === 'hex' ? { keys, kind: 'hexes', words } : undefined;
  return forms.every(({ is }) => is === 'keyword' || is === 'text')
    ? { keys, kind: 'word', words }
    : undefined;
}

/** Those of the section at this path, and of the sections in it. A word that stands for a section is left out. */
export function keysOf(ruleSet: RuleSet, path: Path, keys: Path = []): Key[] {
  const within = (shape: Shape, at: Path): Key[] => {
    const forms = formsOf(shape);
    return [
      keyOf(at, forms) ?? [],
      ...forms.flatMap(partsOf).map(([name, part]) => within(part, [...at, name])),
    ].flat();
  };
  const shape = shapeAt(ruleSet, [...path, ...keys]);
  return shape ? within(shape, keys) : [];
}

export const nameOf = ({ keys }: Pick<Key, 'keys'>): string => keys.join('.');
