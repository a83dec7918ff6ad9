import type { AbilityRules, Trigger } from '../../model/ability.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import type { Die } from '../../model/dice.js';
import { boardOf, unitOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import { least } from '../../model/lists.js';
import type { Hex } from '../../pathing/hex.js';
import { stepsBetween } from '../../pathing/range.js';
import { commonRecipients } from '../recipients.js';
import { PARTY } from './ask.js';
import { battleAbilities } from './in-force.js';
import { areOpponents, isOnMap } from './units.js';

export function enemyDie({ scenario }: Battle): Die {
  return { name: 'standard', faces: scenario.enemyDie };
}

export function canPay(game: Battle, { owner, ability: { cost = 0 } }: Trigger): boolean {
  const unit = unitOf(game, owner);
  return unit.kind !== 'adventurer' || unit.tenacity >= cost;
}

/** Where an enemy that an ability brings in may arrive: the free hexes nearest to its owner. */
export function arrivalHexes(game: Battle, trigger: Trigger): Hex[] {
  if (game.units.filter(isOnMap).length >= LIMITS.units) return [];
  const board = boardOf(game);
  const taken = new Set(game.units.map(({ at }) => at));
  const free = board.hexes.filter((hex) => !taken.has(hex));
  const nearest = least(free.map((hex) => stepsBetween(board, hex, trigger.at)));
  return free.filter((hex) => stepsBetween(board, hex, trigger.at) === nearest);
}

function ownerCanFire(game: Battle, trigger: Trigger): boolean {
  const owner = unitOf(game, trigger.owner);
  return (trigger.ability.when === 'defeated' || isOnMap(owner)) && canPay(game, trigger);
}

/** The questions that the ability mechanism has for a battle. */
export const abilityQuestions: Omit<AbilityRules<Battle>, 'effects' | 'pay'> = {
  orderRule: 'battle.effects.order',
  abilityRule: 'battle.ability',
  recipients: commonRecipients<Battle, Unit>({
    units: (game) => game.units,
    owner: unitOf,
    oppose: areOpponents,
    distance: (game, a, b) => stepsBetween(boardOf(game), a, b),
  }),
  amounts: { round: (game) => game.counter, adventurers: (game) => game.scenario.adventurers.length },
  die: enemyDie,
  ownerCanFire,
  formulas: battleAbilities.formulas,
  decider: () => PARTY,
};
