// Effects and prices that are aimed only at kinds of unit for which they cannot work.

import { parseFormula } from '../../formulas/parse.js';
import { type Formula, FormulaFault } from '../../formulas/syntax.js';
import { joined, type Part, type Wording } from '../../formulas/wording.js';
import type { Definitions, Written } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import { because, wording } from '../cause.js';
import { type Found, found } from '../checks.js';
import type { Flaw, Path } from '../problem.js';

/** Undefined where it could be any kind. */
export type Kinds = readonly string[] | undefined;

/** The only kinds of unit for which something works. */
export interface Fit {
  readonly kinds: readonly string[];
  readonly why: Wording;
}

export interface Aims {
  readonly effects: Definitions<Fit>;
  readonly cost?: Fit;
  readonly payingAMove?: Fit;
  /** What a named group holds, when `self` is of one of these kinds. */
  kindsIn(name: string, owners: Kinds): Kinds;
  kindOf(id: string): string | undefined;
}

function kindsOf(aims: Aims, group: Formula, owners: Kinds): Kinds {
  if ('group' in group) return kindsOf(aims, group.group, owners);
  if (group.is === 'name') return group.name === 'self' ? owners : aims.kindsIn(group.name, owners);
  if (group.is === 'pair') {
    const [left, right] = [group.left, group.right].map((one) => kindsOf(aims, one, owners));
    return group.operator === 'except' ? left : left && right && [...new Set([...left, ...right])];
  }
  const first = group.is === 'call' ? group.args[0] : undefined;
  if (first?.is !== 'word') return first && kindsOf(aims, first, owners);
  const kind = aims.kindOf(first.value);
  return kind === undefined ? undefined : [kind];
}

/** The kinds of unit that a group can hold, going by the groups and the units that it names. */
export function kindsWritten(aims: Aims, group: string | undefined, owners?: Kinds): Kinds {
  try {
    return group === undefined ? owners : kindsOf(aims, parseFormula(group), owners);
  } catch (error) {
    // The check of formulas reports it.
    if (error instanceof FormulaFault) return undefined;
    throw error;
  }
}

/** "a spire" */
export function kindOf(kind: string): Wording {
  return { key: `for.${kind}` };
}

function misfit(fit: Fit | undefined, kinds: Kinds, path: Path, what: Part): Flaw[] {
  if (!fit || !kinds || kinds.some((kind) => fit.kinds.includes(kind))) return [];
  const them = joined('or', kinds.map(kindOf));
  return [{ path, ...because('misfit', { why: fit.why, them, what }) }];
}

/** `holders` are the kinds of unit that have the ability, where it has no `for` to say so. */
export function misaims(aims: Aims, ability: Found<Written>, holders?: Kinds): Flaw[] {
  const { cost, pay, afterwards = [] } = ability.value;
  const owners = kindsWritten(aims, ability.value.for, holders);
  const effects: Found<Written>[] = [ability, ...found(afterwards, ...ability.path, 'afterwards')];
  return [
    ...misfit(cost ? aims.cost : undefined, owners, [...ability.path, 'cost'], wording('misfit.ability')),
    ...misfit(
      pay?.move ? aims.payingAMove : undefined,
      owners,
      [...ability.path, 'pay'],
      wording('misfit.ability'),
    ),
    ...effects.flatMap(({ path, value: { effect = '', to } }) => {
      const fit = own(aims.effects, effect);
      return misfit(fit, fit && kindsWritten(aims, to, owners), [...path, 'effect'], effect);
    }),
  ];
}
