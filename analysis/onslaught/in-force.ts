// A wave's figures and blows, as its scenario's rules have them.
import { waveAbilities } from '../../guards/onslaught/in-force.js';
import type { Ability, Hit, PassiveEffect } from '../../model/ability.js';
import { LIMITS } from '../../model/limits.js';
import type { Upgrade } from '../../model/onslaught/scenario.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import type { Hex } from '../../pathing/index.js';
import { writtenRules } from '../written-rules.js';

const written = writtenRules<Wave, Figure>(waveAbilities);
const { evaluator, inForce } = written;

export const { abilitiesAt } = written;
export const { language } = waveAbilities;

/** The first restriction of a kind that binds a figure now. */
const first =
  (effect: PassiveEffect) =>
  (
    state: Wave,
    figure: Figure,
    what: string,
    about?: { other?: Figure; status?: string },
  ): Ability | undefined =>
    inForce(state, figure, effect, what, about)[0]?.ability;

export const forbids = first('forbid');
export const allows = first('allow');
export const compels = first('compel');
export const prefers = first('prefer');

export const holds = (game: Wave, formula: string): boolean => evaluator.holds(formula, { game });

/** A figure, and the names of the modifiers that made it so. */
interface Worked {
  readonly amount: number;
  readonly by: readonly string[];
}

function modified(
  state: Wave,
  figure: Figure,
  what: string,
  base: number,
  other?: Figure,
  hit?: Hit,
): Worked {
  const by: string[] = [];
  const amount = written.modified(state, figure, what, base, { other, hit }, by);
  return { amount, by: amount === base ? [] : by };
}

/** What a blow comes to. That of a rule of the table has no dealer. */
export function blowOn(
  state: Wave,
  dealer: Figure | undefined,
  target: Figure,
  hit: Omit<Hit, 'amount'>,
): Worked {
  const stages = [
    ['damage-dealt', dealer, target],
    ['damage-taken', target, dealer],
    ['final-damage', dealer, target],
  ] as const;
  return stages.reduce<Worked>(
    (so, [what, bound, other]) => {
      if (!bound) return so;
      const { amount, by } = modified(state, bound, what, so.amount, other, { ...hit, amount: so.amount });
      return { amount, by: [...so.by, ...by] };
    },
    { amount: hit.rolled, by: [] },
  );
}

export const count = ({ upgrades }: Figure, upgrade: Upgrade): number =>
  upgrades.filter((one) => one === upgrade).length;

/** Its damage, or for a spire its dice. */
export function strengthOf(state: Wave, figure: Figure): number {
  const base = figure.kind === 'gate' ? 1 : figure.attack + count(figure, 'attack');
  return Math.min(
    modified(state, figure, 'attack', base).amount,
    figure.kind === 'spire' ? LIMITS.dice : Infinity,
  );
}

export const reachOf = (state: Wave, figure: Figure): number =>
  modified(state, figure, 'range', figure.range + count(figure, 'range')).amount;

export const paceOf = (state: Wave, unit: Figure): number =>
  forbids(state, unit, 'move') ? 0 : Math.min(modified(state, unit, 'move', unit.move).amount, LIMITS.move);

export const isRift = (state: Wave, figure: Figure): boolean =>
  figure.kind === 'landmark' && !figure.faceDown && allows(state, figure, 'jumping') !== undefined;

/** The figure as it would be on this hex. */
export const placedOn = (figure: Figure, at: Hex): Figure => ({ ...figure, at, place: 'map' });
