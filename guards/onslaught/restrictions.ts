// What the restrictions in force say of who may strike whom.
import { STOCK_TALENT_DEFINITIONS } from '../../model/onslaught/talents.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import { cited, type Held } from '../abilities/passives.js';
import { type Criterion, preferring, requiring } from '../ranking.js';
import { weighed } from '../watching.js';
import { attackOf, waveAbilities } from './in-force.js';

const { all, allows, compels, forbids, inForce } = waveAbilities;

const STOCK_ORDER = Object.keys(STOCK_TALENT_DEFINITIONS);

const inStockOrder = (a: Held<Figure>, b: Held<Figure>): number =>
  STOCK_ORDER.indexOf(a.ability.ofSkill ?? '') - STOCK_ORDER.indexOf(b.ability.ofSkill ?? '');

export const ruleOf = ({ ability }: Held<Figure>): string => cited('onslaught', ability).rule;

/** attack.targets: with attack 0 it neither attacks nor retaliates. */
export function isArmed(game: Wave, figure: Figure): boolean {
  return (
    weighed('whether', attackOf, game, figure) > 0 ||
    allows(game, figure, 'striking-for-nothing') !== undefined
  );
}

export function barTo(game: Wave, attacker: Figure, target: Figure): Held<Figure> | undefined {
  return [
    ...inForce(game, target, 'forbid', 'being-targeted', { other: attacker }),
    ...inForce(game, attacker, 'forbid', 'targeting', { other: target }),
  ].sort(inStockOrder)[0];
}

/** What makes the attack on this target a duty. */
export function dutyTo(game: Wave, attacker: Figure, other: Figure): Held<Figure> | undefined {
  return compels(game, attacker, 'attack', { other });
}

export function compulsionTo(game: Wave, attacker: Figure, other: Figure): Held<Figure> | undefined {
  return dutyTo(game, attacker, other) ?? compels(game, attacker, 'target', { other });
}

function restrictsTargets(game: Wave): boolean {
  return (
    all(game, 'forbid', 'being-targeted').length > 0 ||
    all(game, 'forbid', 'targeting').length > 0 ||
    all(game, 'compel', 'attack').length > 0 ||
    all(game, 'compel', 'target').length > 0
  );
}

/** Each restriction that bars some of these targets, and then one that compels any of the rest. */
export function restrictionsOn(
  game: Wave,
  attacker: Figure,
  targets: readonly Figure[],
): Criterion<Figure>[] {
  const isRestricted = (target: Figure) =>
    barTo(game, attacker, target) ?? compulsionTo(game, attacker, target);
  if (!restrictsTargets(game) || !targets.some(isRestricted)) return [];
  const bars = new Map(targets.map((target) => [target, barTo(game, attacker, target)]));
  const ruleFor = (target: Figure): string | undefined => {
    const bar = bars.get(target);
    return bar && ruleOf(bar);
  };
  const distinct = new Map([...bars.values()].flatMap((bar) => (bar ? [[ruleOf(bar), bar] as const] : [])));
  const criteria = [...distinct.values()]
    .sort(inStockOrder)
    .map((bar) =>
      requiring<Figure>(
        ruleOf(bar),
        bar.ability.reason ?? 'forbidden',
        (target) => ruleFor(target) !== ruleOf(bar),
      ),
    );
  const [compulsion] = targets.flatMap((target) =>
    bars.get(target) ? [] : (compulsionTo(game, attacker, target) ?? []),
  );
  if (compulsion)
    criteria.push(
      requiring(
        ruleOf(compulsion),
        'compelled',
        (target) => compulsionTo(game, attacker, target) !== undefined,
      ),
    );
  return criteria;
}

/** Among targets that are otherwise equal, the AI takes one that it prefers. */
export function preferenceAmong(
  game: Wave,
  attacker: Figure,
  targets: readonly Figure[],
): Criterion<Figure>[] {
  const liking = (other: Figure) => waveAbilities.prefers(game, attacker, 'target', { other });
  const [first] = targets.flatMap((target) => liking(target) ?? []);
  return first
    ? [
        preferring(ruleOf(first), first.ability.reason ?? 'not-preferred', (target) =>
          Number(!liking(target)),
        ),
      ]
    : [];
}

export function canStrike(game: Wave, figure: Figure): boolean {
  return isArmed(game, figure) && !forbids(game, figure, 'attack');
}
