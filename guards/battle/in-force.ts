// The names that a battle's formulas have, and with them the modifiers and restrictions in force.

import type { Reader } from '../../formulas/language.js';
import type { Adventurer, Battle, Unit } from '../../model/battle/battle.js';
import {
  COMBAT_DIE,
  type DieSheet,
  FORMS,
  type Form,
  LIGHT_FATIGUE,
  OVERFATIGUE,
} from '../../model/battle/scenario.js';
import { STOCK_SKILL_DEFINITIONS } from '../../model/battle/skills.js';
import { STOCK_STATUSES, statusRule } from '../../model/battle/statuses.js';
import { BATTLE_WORDS } from '../../model/battle/vocabulary.js';
import type { Die } from '../../model/dice.js';
import { boardOf } from '../../model/game.js';
import type { HouseScenario } from '../../model/house-rules.js';
import { inSight, stepsBetween } from '../../pathing/range.js';
import { type Abilities, abilitiesFor } from '../abilities/index.js';
import type { Scope } from '../abilities/parts.js';
import { isFatigueRound } from './fatigue.js';
import { areOpponents, formInUse, isOnMap, statusesOf } from './units.js';

type Name = Reader<Scope<Battle, Unit>, Unit>;
type Field = Reader<Scope<Battle, Unit>, Unit, [Unit]>;

/** The stats that an adventurer has only by way of Stamina or Magicka. */
type Derived = 'move' | 'dice' | 'range';

/** turn.move, engage.dice, engage.forms. Without a source it is 1, the reach of a hand weapon. */
function sourceOf(stat: Derived, form: Form | undefined): 'stamina' | 'magicka' | undefined {
  if (stat !== 'move' && form === 'magic') return 'magicka';
  return stat !== 'range' || form === 'ranged' ? 'stamina' : undefined;
}

const written =
  (stat: Derived) =>
  (unit: Unit, game: Battle): number => {
    if (unit.kind !== 'adventurer') return unit[stat];
    const source = sourceOf(stat, formInUse(game, unit));
    return source ? unit[source] : 1;
  };

/** Before its own modifiers, but after those on the stat that it comes from. */
export function baseOf(game: Battle, unit: Unit, stat: Derived, form = formInUse(game, unit)): number {
  if (unit.kind !== 'adventurer') return unit[stat];
  const source = sourceOf(stat, form);
  return source ? battleAbilities.modified(game, unit, source, unit[source]) : 1;
}

export function derivedStat(game: Battle, unit: Unit, stat: Derived, form?: Form): number {
  return battleAbilities.modified(game, unit, stat, baseOf(game, unit, stat, form));
}

const derived = (stat: Derived): Field => ({
  type: 'number',
  read: ({ game, reads }, unit) => (reads ? written(stat)(unit, game) : derivedStat(game, unit, stat)),
});

const ofAdventurer =
  (read: (unit: Adventurer, game: Battle) => number) =>
  (unit: Unit, game: Battle): number =>
    unit.kind === 'adventurer' ? read(unit, game) : 0;

const number = (read: (unit: Unit, game: Battle) => number): Field => ({
  type: 'number',
  read: ({ game }, unit) => read(unit, game),
});

const thisTurn = (key: 'moves' | 'engages'): Field =>
  number(({ id }, { turn }) => (turn?.unit === id ? turn[key] : 0));

const countOf = (dice: readonly string[], die: string): number => dice.filter((one) => one === die).length;

/** The dice of the engage under way, rolling or rolled. Those of an effect are not the unit's own. */
function diceInHand({ engage, roll, firing }: Battle): Die[] {
  const rolling = roll && !firing ? [...roll.waiting, ...roll.shown.map(({ die }) => die)] : [];
  return [...rolling, ...(engage?.rolled.map(({ die }) => die) ?? [])];
}

function combatDice({ id, ready, track, slots }: Adventurer, game: Battle): number {
  const inHand = game.turn?.unit === id ? diceInHand(game).map(({ name }) => name) : [];
  return countOf([...ready, ...track, ...slots.map(({ die }) => die), ...inHand], COMBAT_DIE.id);
}

const ofKind = (kind: Unit['kind']): Name => ({
  type: 'group',
  includes: (_, unit) => unit.kind === kind && isOnMap(unit),
});

export const battleAbilities: Abilities<Battle, Unit> = abilitiesFor<Battle, Unit>({
  id: 'battle',
  kinds: ['adventurer', 'companion', 'enemy'],
  stats: {
    health: (unit) => unit.health,
    defence: (unit) => unit.defence,
    stamina: ofAdventurer((unit) => unit.stamina),
    magicka: ofAdventurer((unit) => unit.magicka),
    cooldown: ofAdventurer((unit) => unit.cooldown),
    level: (unit) => (unit.kind === 'enemy' ? unit.level : 0),
    dice: written('dice'),
    move: written('move'),
    range: written('range'),
    targets: (unit) => (unit.kind === 'adventurer' ? 1 : unit.targets),
  },
  names: {
    round: { type: 'number', read: ({ game }) => game.counter },
    roundsPlayed: { type: 'number', read: ({ game }) => game.round },
    fatigue: { type: 'truth', read: ({ game }) => isFatigueRound(game) },
    partySize: { type: 'number', read: ({ game }) => game.scenario.adventurers.length },
    tokens: { type: 'number', read: ({ game }) => game.collected },
    adventurers: ofKind('adventurer'),
    companions: ofKind('companion'),
    enemies: ofKind('enemy'),
    active: { type: 'unit', read: ({ game }) => game.units.find(({ id }) => id === game.turn?.unit) },
    'hit.form': { type: 'word', needs: 'hit', words: FORMS, read: ({ hit }) => hit?.form ?? '' },
  },
  fields: {
    dice: derived('dice'),
    move: derived('move'),
    range: derived('range'),
    tenacity: number(ofAdventurer((unit) => unit.tenacity)),
    bonusHp: number(ofAdventurer((unit) => unit.bonusHp ?? 0)),
    combatDice: number(ofAdventurer(combatDice)),
    ready: number(ofAdventurer((unit) => unit.ready.length)),
    track: number(ofAdventurer((unit) => unit.track.length)),
    slots: number(ofAdventurer((unit) => unit.slots.length)),
    lightFatigue: number(ofAdventurer((unit) => countOf(unit.track, LIGHT_FATIGUE))),
    overfatigue: number(ofAdventurer((unit) => countOf(unit.track, OVERFATIGUE))),
    moves: thisTurn('moves'),
    engages: thisTurn('engages'),
    form: { type: 'word', words: FORMS, read: ({ game }, unit) => formInUse(game, unit) ?? '' },
    origin: { type: 'word', read: (_, unit) => unit.origin ?? unit.id },
    quest: { type: 'truth', read: (_, unit) => unit.kind === 'enemy' && unit.quest },
  },
  stockSkills: STOCK_SKILL_DEFINITIONS,
  stockStatuses: STOCK_STATUSES,
  statusRule,
  takenWords: ({ dice = [] }: HouseScenario & { readonly dice?: readonly DieSheet[] }) =>
    dice.map(({ id }) => id),
  words: BATTLE_WORDS,
  skillsOf: (unit) => unit.skills,
  statusesOf,
  isUnit: () => true,
  isActive: isOnMap,
  oppose: areOpponents,
  distance: (game, from, to) => stepsBetween(boardOf(game), from, to),
  sees: (game, from, to) => inSight(boardOf(game), from, to),
});
