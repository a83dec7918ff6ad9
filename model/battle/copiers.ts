import { copier } from '../copying.js';
import type { Adventurer, Battle, Companion, Enemy, Engage, Unit } from './battle.js';

const adventurer = copier<Adventurer>((unit) => ({
  kind: unit.kind,
  id: unit.id,
  at: unit.at,
  health: unit.health,
  hp: unit.hp,
  defence: unit.defence,
  skills: unit.skills,
  abilities: unit.abilities,
  stamina: unit.stamina,
  magicka: unit.magicka,
  cooldown: unit.cooldown,
  tenacity: unit.tenacity,
  ready: unit.ready,
  track: unit.track,
  slots: unit.slots,
}));

const companion = copier<Companion>((unit) => ({
  kind: unit.kind,
  id: unit.id,
  at: unit.at,
  health: unit.health,
  hp: unit.hp,
  defence: unit.defence,
  skills: unit.skills,
  abilities: unit.abilities,
  dice: unit.dice,
  move: unit.move,
  range: unit.range,
  targets: unit.targets,
  statuses: unit.statuses,
}));

const enemy = copier<Enemy>((unit) => ({
  kind: unit.kind,
  id: unit.id,
  at: unit.at,
  health: unit.health,
  hp: unit.hp,
  defence: unit.defence,
  skills: unit.skills,
  abilities: unit.abilities,
  dice: unit.dice,
  move: unit.move,
  range: unit.range,
  targets: unit.targets,
  statuses: unit.statuses,
  level: unit.level,
  priority: unit.priority,
  quest: unit.quest,
  mark: unit.mark,
  arrival: unit.arrival,
}));

export const copyEngage = copier<Engage>((engage) => ({
  form: engage.form,
  targets: engage.targets,
  taken: engage.taken,
  rolled: engage.rolled,
  damage: engage.damage,
  unstruck: engage.unstruck,
  prevented: engage.prevented,
}));

export const BATTLE_COPIERS = {
  game: copier<Battle>((game) => ({
    scenario: game.scenario,
    round: game.round,
    outcome: game.outcome,
    random: game.random,
    dice: game.dice,
    roll: game.roll,
    route: game.route,
    pending: game.pending,
    firing: game.firing,
    chained: game.chained,
    uses: game.uses,
    usedThisTurn: game.usedThisTurn,
    counter: game.counter,
    units: game.units,
    served: game.served,
    rank: game.rank,
    turn: game.turn,
    engage: game.engage,
    tokens: game.tokens,
    collected: game.collected,
  })),
  unit: (unit: Unit): Unit =>
    unit.kind === 'adventurer' ? adventurer(unit) : unit.kind === 'enemy' ? enemy(unit) : companion(unit),
};
