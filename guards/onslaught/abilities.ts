import { type AbilityRules, type Recipients, TABLE, type Trigger } from '../../model/ability.js';
import { unitOf } from '../../model/game.js';
import { UPGRADES, type Upgrade } from '../../model/onslaught/scenario.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import { commonRecipients, recipientsWhere, type Sides } from '../recipients.js';
import { apart, areOpponents, figureCalled, isActive, isFighter, isRunByPlayer } from './figures.js';
import { rangeOf, waveAbilities } from './in-force.js';
import { isBeside } from './language.js';
import { hexesInTeleportRange, teleportHexes } from './placing.js';
import { canPay } from './prices.js';
import { spireDie } from './spires.js';

const { formulas, contentOf, forbids } = waveAbilities;

/** What the plain words for `to` can name: heroes, minions and landmark minions. */
function talentTargets(game: Wave): Figure[] {
  return game.units.filter((figure) => isActive(figure) && isFighter(figure));
}

const sides: Sides<Wave, Figure> = {
  units: talentTargets,
  owner: unitOf,
  oppose: areOpponents,
  distance: apart,
};

const nextToTarget = recipientsWhere(
  sides,
  (unit, owner, _, game) => unit.id !== owner.id && isBeside(game, unit, game.strike?.at),
);

/** talent.splash: the AI takes such a "may" only if it hurts an opponent. */
function aiWouldHurtOnlyFriends(game: Wave, trigger: Trigger): boolean {
  const { may, effect } = trigger.ability;
  const owner = figureCalled(game, trigger.owner);
  if (!owner || !may || effect !== 'damage' || isRunByPlayer(game, owner)) return false;
  const ids = nextToTarget(game, trigger);
  return ids.length > 0 && !ids.some((id) => areOpponents(owner, unitOf(game, id)));
}

/** Why the AI passes over an ability that a player in its place could use. */
export function whyAiForgoes(game: Wave, trigger: Trigger): string | undefined {
  const { to, effect } = trigger.ability;
  if (to === 'beside-target' && aiWouldHurtOnlyFriends(game, trigger)) return 'only-friends';
  const isInVain =
    effect === 'teleport' &&
    teleportHexes(game, trigger).length === 0 &&
    hexesInTeleportRange(game, trigger).length > 0;
  return isInVain ? 'no-nearer' : undefined;
}

/** hero.level-up */
export function upgradesOpenTo(game: Wave, { owner }: Trigger): readonly Upgrade[] {
  const hero = figureCalled(game, owner);
  if (!hero || hero.upgrades.length >= hero.capacity || forbids(game, hero, 'upgrade')) return [];
  if (!isRunByPlayer(game, hero)) return ['attack'];
  return UPGRADES.filter((upgrade) => upgrade !== 'range' || rangeOf(game, hero) > 1);
}

const common = commonRecipients(sides);

const OF_A_FIGURE: Readonly<Record<string, Recipients<Wave>>> = {
  ...common,
  entrant: (game, trigger) =>
    trigger.other === undefined ? [trigger.owner] : (common.entrant?.(game, trigger) ?? []),
  'beside-target': (game, trigger) =>
    aiWouldHurtOnlyFriends(game, trigger) ? [] : nextToTarget(game, trigger),
  'newly-adjacent': recipientsWhere(
    sides,
    (unit, owner, { at }, game) =>
      areOpponents(owner, unit) && !game.beside.includes(unit.id) && isBeside(game, unit, at),
  ),
};

/** The table has no side and no neighbours. */
const recipients = Object.fromEntries(
  Object.entries(OF_A_FIGURE).map(([word, of]): [string, Recipients<Wave>] => [
    word,
    (game, trigger) => (trigger.owner === TABLE && word !== 'self' ? [] : of(game, trigger)),
  ]),
);

/** The questions that the ability mechanism has for a wave. */
export const abilityQuestions: Omit<AbilityRules<Wave>, 'effects' | 'pay'> = {
  orderRule: 'onslaught.effects.order',
  abilityRule: 'onslaught.ability',
  recipients,
  amounts: { round: (game) => game.round },
  die: spireDie,
  ownerCanFire(game, trigger) {
    const { when, evenIfDefeated } = trigger.ability;
    const owner = unitOf(game, trigger.owner);
    const outlivesIt = when === 'defeated' || (evenIfDefeated === true && owner.place === 'defeated');
    return (outlivesIt || isActive(owner)) && canPay(game, owner, trigger);
  },
  // The active faction orders effects, and answers for landmarks and the table. Between turns the first does.
  decider: (game, { owner }) =>
    (game.firing && figureCalled(game, owner)?.faction) ??
    game.turn?.faction ??
    game.scenario.factions[0]?.id ??
    '',
  isAlwaysTaken(game, { owner }) {
    const figure = figureCalled(game, owner);
    return figure !== undefined && !isRunByPlayer(game, figure);
  },
  formulas: {
    ...formulas,
    // A status still acts at the timing at which it is shed.
    isHeld: (game, trigger) =>
      formulas.isHeld(game, trigger) ||
      contentOf(game.scenario).statuses.get(trigger.ability.ofStatus ?? '')?.shed?.when ===
        trigger.ability.when,
    // Nothing touches a face-down landmark, or a hero at the campfire.
    group(game, trigger, formula) {
      const ids = formulas.group(game, trigger, formula);
      if (ids.length === 0) return ids;
      const spared = new Set(game.units.filter((one) => one.faceDown || one.inactive).map(({ id }) => id));
      return ids.filter((id) => !spared.has(id));
    },
  },
};
