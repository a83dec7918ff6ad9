import { type AbilityRules, type Recipients, TABLE, type Trigger } from '../../model/ability.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import type { Die } from '../../model/dice.js';
import { boardOf, unitOf } from '../../model/game.js';
import { stepsBetween } from '../../pathing/range.js';
import { commonRecipients } from '../recipients.js';
import { hasEngageToGive, hasMoveToGive } from './allowance.js';
import { PARTY } from './ask.js';
import { battleAbilities } from './in-force.js';
import { areOpponents, isOnMap } from './units.js';

const { contentOf, formulas } = battleAbilities;

export function enemyDie({ scenario }: Battle): Die {
  return { name: 'standard', faces: scenario.enemyDie };
}

/** ability.price. Only adventurers have tenacity, and a skill that is written in code has always been free to the rest. */
export function hasTenacityFor(game: Battle, { owner, ability: { cost = 0, isHouse } }: Trigger): boolean {
  const unit = unitOf(game, owner);
  return unit.kind === 'adventurer' ? unit.tenacity >= cost : cost === 0 || !isHouse;
}

export function hpPrice(game: Battle, trigger: Trigger): number {
  return Math.max(0, formulas.number(game, trigger, trigger.ability.pay?.hp ?? 0));
}

/** ability.price */
export function canPayPrice(game: Battle, trigger: Trigger): boolean {
  const { pay } = trigger.ability;
  if (!pay) return true;
  const owner = unitOf(game, trigger.owner);
  const isActive = game.turn?.unit === owner.id;
  return (
    isOnMap(owner) &&
    owner.hp > hpPrice(game, trigger) &&
    (!pay.move || (isActive && game.route === null && hasMoveToGive(game))) &&
    (!pay.attack || (isActive && hasEngageToGive(game)))
  );
}

function ownerCanFire(game: Battle, trigger: Trigger): boolean {
  const { when, evenIfDefeated } = trigger.ability;
  return (
    (when === 'defeated' || evenIfDefeated === true || isOnMap(unitOf(game, trigger.owner))) &&
    hasTenacityFor(game, trigger) &&
    canPayPrice(game, trigger)
  );
}

const PLAIN_WORDS = commonRecipients<Battle, Unit>({
  units: (game) => game.units,
  owner: unitOf,
  oppose: areOpponents,
  distance: (game, a, b) => stepsBetween(boardOf(game), a, b),
});

/** The plain words take an owner, and someone else who set the ability off. Without them the formula decides. */
const recipients = Object.fromEntries(
  Object.entries(PLAIN_WORDS).map(([word, plain]): [string, Recipients<Battle>] => [
    word,
    (game, trigger) =>
      (trigger.owner === TABLE && word !== 'self') || (word === 'entrant' && trigger.other === undefined)
        ? formulas.group(game, trigger, word)
        : plain(game, trigger),
  ]),
);

/** status.shed: a status still does what it has at the very timing at which it is shed. */
function isHeld(game: Battle, trigger: Trigger): boolean {
  const { ofStatus = '', when } = trigger.ability;
  return (
    formulas.isHeld(game, trigger) || contentOf(game.scenario).statuses.get(ofStatus)?.shed?.when === when
  );
}

/** The questions that the ability mechanism has for a battle. */
export const abilityQuestions: Omit<AbilityRules<Battle>, 'effects' | 'pay'> = {
  orderRule: 'battle.effects.order',
  abilityRule: 'battle.ability',
  recipients,
  amounts: { round: (game) => game.counter, adventurers: (game) => game.scenario.adventurers.length },
  die: enemyDie,
  ownerCanFire,
  formulas: { ...formulas, isHeld },
  decider: () => PARTY,
};
