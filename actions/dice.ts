import { changed } from '../model/copying.js';
import { type Die, draw, type Face, type Roll, type Shown } from '../model/dice.js';
import type { SharedNote } from '../model/entries.js';
import type { Game } from '../model/game.js';
import { must } from '../model/json.js';

function withRoll<G extends Game>(game: G, note: SharedNote, roll: Roll): G {
  if (roll.waiting.length === 0 && roll.shown.length > 0) {
    note({
      type: roll.isReroll ? 'rerolled' : 'rolled',
      rule: roll.rule,
      unit: roll.unit,
      dice: roll.shown.map(({ die }) => die.name),
      faces: roll.shown.map(({ face }) => face),
    });
  }
  return changed(game, { roll });
}

/** Seeded dice fall at once; manual ones wait to be entered. */
export function throwDice<G extends Game>(game: G, note: SharedNote, roll: Roll): G {
  if (game.dice === 'manual') return withRoll(game, note, roll);
  let { random } = game;
  const shown = [...roll.shown];
  for (const die of roll.waiting) {
    const [side, next] = draw(random, die.faces.length);
    random = next;
    shown.push({ die, face: must(die.faces[side], 'a face') });
  }
  return withRoll(changed(game, { random }), note, { ...roll, waiting: [], shown });
}

export function startRoll<G extends Game>(
  game: G,
  note: SharedNote,
  unit: string,
  rule: string,
  dice: readonly Die[],
): G {
  return throwDice(game, note, { unit, rule, waiting: dice, shown: [], isReroll: false });
}

const sortKey = ({ die, face }: Shown): string => `${die.name} ${face}`;

export function enterFace<G extends Game>(
  game: G,
  note: SharedNote,
  { face }: { readonly type: string; readonly face: Face },
): G {
  const roll = must(game.roll, 'a roll');
  const [die, ...waiting] = roll.waiting;
  // Sorted, so that the same dice entered in another order are the same position.
  const shown = [...roll.shown, { die: must(die, 'a die'), face }].sort((a, b) =>
    sortKey(a) < sortKey(b) ? -1 : 1,
  );
  return withRoll(game, note, { ...roll, waiting, shown });
}

/** An effect's dice are rolled before it is applied, and this effect is there for the roll alone. */
export const onlyRoll = { apply: <G>(game: G): G => game };
