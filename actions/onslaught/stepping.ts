import { areOpponents, isRunByPlayer, unitOn } from '../../guards/onslaught/figures.js';
import { distanceOf, isRift, roomNear, standing, startOf } from '../../guards/onslaught/ground.js';
import { passesThrough } from '../../guards/onslaught/mover.js';
import { SWAP } from '../../guards/onslaught/swap.js';
import type { AbilityRules } from '../../model/ability.js';
import { unitOf, withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { type Figure, factionOf, type Wave } from '../../model/onslaught/wave.js';
import type { Hex } from '../../pathing/hex.js';
import { walk } from '../routes.js';
import { defeat } from './damage.js';
import { setOff, setOffEntering } from './timings.js';

export function explainAiMove(game: Wave, note: WaveNote, unit: Figure, rule: string, to?: Hex): void {
  if (isRunByPlayer(game, unit)) return;
  const distances = { before: distanceOf(game, unit), after: distanceOf(game, unit, to) };
  note({ type: 'steered', rule, reason: rule, unit: unit.id, ...distances });
}

/** move.triggers: a unit arrives on a hex, however it got there. */
export function enter(game: Wave, unit: Figure, at: Hex): Wave {
  const arrived: Figure = { ...unit, place: 'map', at };
  // A rift underfoot is not next to it, and no house rule wakes a face-down landmark.
  const opponents = game.units.filter(
    (other) => areOpponents(unit, other) && other.at !== at && !other.faceDown,
  );
  const placed = withUnit(game, arrived);
  if (unit.inactive) return placed;
  return setOffEntering(
    unit.at === null ? setOff(placed, 'arriving', [arrived]) : placed,
    arrived,
    opponents,
  );
}

/** A hero that is put on its own gate goes back into the fortress. */
function arrive(game: Wave, note: WaveNote, unit: Figure, at: Hex, rule: string): Wave {
  if (at !== factionOf(game, unit.faction).gate.at) return enter(game, unit, at);
  note({ type: 'withdrew', rule, unit: unit.id });
  return withUnit(game, { ...unit, place: 'fortress', at: null });
}

/** move.rift: whoever stands on the far rift is defeated, and so is a whole group, for there is no room for the next. */
function clearRift(game: Wave, note: WaveNote, rift: Hex, by: string): Wave {
  const victim = unitOn(game, rift);
  return victim ? clearRift(defeat(game, note, victim, 'move.rift', { other: by }), note, rift, by) : game;
}

function makeWay(game: Wave, note: WaveNote, mover: Figure, hex: Hex): Wave {
  const occupant = unitOn(game, hex);
  if (!occupant) return game;
  if (game.units.some((figure) => figure.at === hex && isRift(game, figure)))
    return clearRift(game, note, hex, mover.id);
  const from = startOf(game, mover);
  if (game.route?.ahead.at(-1) !== hex && passesThrough(game, standing(mover, from), occupant)) return game;
  // The mover may be on a hex that it was only passing through.
  const to = mover.at === null ? from : roomNear(game, occupant, from, mover.id);
  note({ type: 'displaced', rule: 'move.displace', unit: occupant.id, to, by: mover.id });
  // The two swap at once, so whatever reacts sees both in their new places.
  const moved = { ...mover, at: hex };
  const swapped = arrive(withUnit(game, moved), note, occupant, to, 'move.displace');
  return setOff(swapped, 'displacing', [moved], { other: occupant.id });
}

function step(game: Wave, note: WaveNote, id: string, hex: Hex): Wave {
  const mover = unitOf(game, id);
  const cleared = makeWay(game, note, mover, hex);
  // move.pass: a unit that only crosses its own gate stays out.
  return game.route?.ahead.length === 1
    ? arrive(cleared, note, mover, hex, 'move.hero')
    : enter(cleared, mover, hex);
}

export function walkRoute(rules: AbilityRules<Wave>) {
  return (game: Wave, note: WaveNote): Wave => walk(game, note, rules, step);
}

function swap(game: Wave, note: WaveNote, id: string, hex: Hex): Wave {
  const mover = unitOf(game, id);
  const ally = must(unitOn(game, hex), 'an ally to change places with');
  const to = startOf(game, mover);
  note({ type: 'displaced', rule: SWAP, reason: 'swap', unit: ally.id, to, by: id });
  return enter(enter(withUnit(game, { ...mover, at: hex }), ally, to), mover, hex);
}

export function changePlaces(rules: AbilityRules<Wave>) {
  return (game: Wave, note: WaveNote): Wave => walk(game, note, rules, swap);
}
