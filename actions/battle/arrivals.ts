import { arrivalHexes } from '../../guards/battle/places.js';
import { rankOf } from '../../guards/battle/turn-order.js';
import { findUnit, isFree } from '../../guards/battle/units.js';
import type { Effect, Kit, Use } from '../../model/ability.js';
import type { Battle, Enemy, Unit } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { enemy } from '../../model/battle/set-up.js';
import { changed } from '../../model/copying.js';
import { unitOf, withUnit } from '../../model/game.js';
import { withOwnSkills } from '../../model/house-rules.js';
import { must } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { putOn } from './moving.js';
import { setOff } from './timings.js';

/** The first copy of a reserve has its id; later ones are numbered. */
function freshId(game: Battle, origin: string): string {
  const taken = new Set(
    [...game.units, ...game.scenario.reserves.filter(({ id }) => id !== origin)].map(({ id }) => id),
  );
  let id = origin;
  for (let copy = 2; taken.has(id); copy++) id = `${origin}-${copy}`;
  return id;
}

function isNewcomer(game: Battle, unit: Unit): unit is Enemy {
  return unit.kind === 'enemy' && unit.arrival?.round === game.round;
}

/** round.enemies. Newcomers that each bring in several more would otherwise make a round of any length. */
function waitsBehind(game: Battle, newcomer: Enemy, bringer: Enemy): boolean {
  return (
    game.scenario.options.lowerNewcomers === 'wait' ||
    newcomer.level >= bringer.level ||
    game.units.filter((unit) => isNewcomer(game, unit)).length >= LIMITS.units
  );
}

/** round.enemies */
function sitsOutThisRound(game: Battle, newcomer: Enemy, bringer: string): boolean {
  const owner = findUnit(game, bringer);
  const isPassed = game.rank !== null && game.rank < rankOf(game, newcomer);
  return isPassed || (owner !== undefined && isNewcomer(game, owner) && waitsBehind(game, newcomer, owner));
}

/** Adds a copy of a reserve as the last unit, and sets nothing off. */
export function arrive(
  game: Battle,
  note: BattleNote,
  { reserve, at, owner, rule }: Readonly<Record<'reserve' | 'at' | 'owner' | 'rule', string>>,
  skills: Kit<Battle>['skills'],
): Battle {
  const sheet = unitOf({ units: game.scenario.reserves }, reserve);
  const table = withOwnSkills('battle', skills, game.scenario.skills);
  const unit = { ...enemy(sheet, table), id: freshId(game, reserve), origin: reserve, at };
  const actsFrom = sitsOutThisRound(game, unit, owner) ? game.round + 1 : game.round;
  note({ type: 'deployed', reason: 'arrival', rule, unit: unit.id, at, origin: reserve });
  return changed(game, { units: [...game.units, { ...unit, arrival: { round: game.round, actsFrom } }] });
}

export function bringIn(game: Battle, note: BattleNote, use: Use, skills: Kit<Battle>['skills']): Battle {
  const at = must(use.place, 'a hex to arrive on');
  if (!isFree(game, at)) return game;
  const next = arrive(
    game,
    note,
    { ...use, reserve: must(use.ability.unit, 'the key "unit" in an ability that brings in a reserve'), at },
    skills,
  );
  return setOff(next, 'arriving', next.units.slice(-1));
}

/** effect.revive */
export const revive: Effect<Battle> = {
  oneByOne: true,
  places: (game, trigger) => (findUnit(game, trigger.picked)?.hp === 0 ? arrivalHexes(game, trigger) : []),
  apply(game, note: BattleNote, { picked = '', place = '', amount, rule }) {
    const fallen = unitOf(game, picked);
    const hp = Math.max(1, amount);
    note({ type: 'deployed', reason: 'revival', rule, unit: picked, at: place, hp });
    const unit = {
      ...fallen,
      hp,
      ...(fallen.kind !== 'adventurer' && { statuses: [] }),
      ...(fallen.kind === 'enemy' && { arrival: { round: game.round, actsFrom: game.round + 1 } }),
    };
    return putOn(withUnit(game, unit), note, picked, place);
  },
};
