import type { Adventurer, Battle } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { diceOf, OVERFATIGUE, TRACK_LENGTH } from '../../model/battle/scenario.js';
import { withUnit } from '../../model/game.js';

/** track.queue, and track.overflow for each die that finds it full. */
export function joinTrack(
  unit: Adventurer,
  note: BattleNote,
  dice: readonly string[],
  rule: string,
): Adventurer {
  const joining = dice.slice(0, TRACK_LENGTH - unit.track.length);
  const track = [...unit.track, ...joining];
  if (joining.length > 0) note({ type: 'tracked', rule, unit: unit.id, dice: joining, track: [...track] });
  for (const die of dice.slice(joining.length)) {
    const last = track.findLastIndex((other) => other !== OVERFATIGUE);
    const replaced = last < 0 ? {} : { replaced: track.splice(last, 1, OVERFATIGUE)[0] };
    note({
      type: 'overflowed',
      rule: 'battle.track.overflow',
      unit: unit.id,
      die,
      ...replaced,
      track: [...track],
    });
  }
  return { ...unit, track };
}

export function gainFatigue(
  unit: Adventurer,
  note: BattleNote,
  die: string,
  amount: number,
  rule: string,
): Adventurer {
  // Twice the track's length fills it and turns all of it to overfatigue; more would change nothing.
  return joinTrack(unit, note, Array(Math.min(amount, 2 * TRACK_LENGTH)).fill(die), rule);
}

/** It is neither fatigue nor a status. */
export function isSpentDie(game: Battle, die: string): boolean {
  return diceOf(game.scenario).some(({ id }) => id === die);
}

/** track.recover */
export function recoverDice(
  game: Battle,
  note: BattleNote,
  unit: Adventurer,
  count: number,
  rule: string,
): Battle {
  const taken = unit.track.slice(0, count);
  if (taken.length === 0) return game;
  const returned = taken.filter((die) => die === OVERFATIGUE);
  const track = [...unit.track.slice(count), ...returned];
  const spent = taken.filter((die) => isSpentDie(game, die));
  note({ type: 'recovered', rule, unit: unit.id, dice: taken, returned: returned.length > 0, track });
  return withUnit(game, { ...unit, track, ready: [...unit.ready, ...spent].sort() });
}
