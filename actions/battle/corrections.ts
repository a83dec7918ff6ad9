import { correctedTrack } from '../../guards/battle/corrections.js';
import { type Kit, TABLE } from '../../model/ability.js';
import type { Adventurer, Battle } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { without } from '../../model/battle/set-up.js';
import { type Correction, unitOf, withUnit } from '../../model/game.js';
import { arrive } from './arrivals.js';
import { removeFromMap } from './damage.js';
import { isSpentDie } from './track.js';

/** A die that leaves the track or a slot is ready again. One that joins them is a ready one, or failing that a lost one. */
function correctAdventurer(game: Battle, unit: Adventurer, correction: Correction): Adventurer {
  const { slots = unit.slots, tenacity = unit.tenacity, bonusHp } = correction;
  const placed = (one: Adventurer): string[] => [
    ...one.track.filter((die) => isSpentDie(game, die)),
    ...one.slots.map(({ die }) => die),
  ];
  const track = correctedTrack(game, unit, correction);
  const next = { ...unit, track, slots, tenacity, ...(bonusHp !== undefined && { bonusHp }) };
  const { ready = without([...unit.ready, ...placed(unit)], placed(next)) } = correction;
  return { ...next, ready: ready.toSorted() };
}

export function correct(
  game: Battle,
  note: BattleNote,
  correction: Correction,
  skills: Kit<Battle>['skills'],
): Battle {
  const { unit: id, hp, at, counter = game.counter, reserve, statuses, stats } = correction;
  if (reserve !== undefined && at !== undefined)
    return arrive(game, note, { reserve, at, owner: TABLE, rule: 'table.correction' }, skills);
  if (id === undefined) return { ...game, counter };
  const was = unitOf(game, id);
  const unit = {
    ...(was.kind === 'adventurer'
      ? correctAdventurer(game, was, correction)
      : { ...was, statuses: statuses?.toSorted() ?? was.statuses }),
    ...(stats && { stats: { ...was.stats, ...stats } }),
  };
  if (hp === 0) return removeFromMap(game, note, unit);
  return withUnit(game, { ...unit, hp: hp ?? unit.hp, at: at ?? unit.at });
}
