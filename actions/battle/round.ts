import { fatigueFace, isFatigueRound } from '../../guards/battle/fatigue.js';
import { nextAdventurer } from '../../guards/battle/turn-order.js';
import { isOnMap } from '../../guards/battle/units.js';
import { asAdventurer, type Battle } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { OVERFATIGUE } from '../../model/battle/scenario.js';
import { changed } from '../../model/copying.js';
import { withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import { hurt } from './damage.js';
import { forgetTurn, setOff, shedAt } from './timings.js';
import { joinTrack } from './track.js';

function withCounter(game: Battle, value: number): Battle {
  return changed(game, { counter: Math.max(1, Math.min(value, fatigueFace(game))) });
}

/** round.counter, fatigue.round: it rises to the fatigue face and stays there. */
export function raiseCounter(game: Battle): Battle {
  return withCounter(game, game.counter + 1);
}

export const roundRule = (fatigue: boolean): string =>
  fatigue ? 'battle.fatigue.round' : 'battle.round.counter';

export function beginRound(game: Battle, note: BattleNote): Battle {
  const round = game.round + 1;
  const fatigue = isFatigueRound(game);
  note({ type: 'round-started', rule: roundRule(fatigue), round, counter: game.counter, fatigue });
  return changed(game, { round, rank: null });
}

export function shiftCounter(game: Battle, note: BattleNote, by: number, rule: string): Battle {
  const next = withCounter(game, game.counter + by);
  note({
    type: 'counter-changed',
    rule,
    from: game.counter,
    counter: next.counter,
    fatigue: isFatigueRound(next),
  });
  return next;
}

/** fatigue.relief: the fatigue face counts as one round, however long it has shown. */
export function lowerCounter(game: Battle, note: BattleNote, amount: number): Battle {
  return shiftCounter(game, note, -amount, 'battle.fatigue.relief');
}

export function beginPhase(game: Battle): Battle {
  return forgetTurn(changed(game, { served: [], usedThisTurn: [] }));
}

export function triggerStartOfBattle(game: Battle): Battle {
  return setOff(setOff(game, 'arriving', game.units), 'start-of-battle', game.units);
}

export function triggerStartOfRound(game: Battle): Battle {
  return setOff(game, 'start-of-round', game.units);
}

export function triggerEndOfRound(game: Battle, note: BattleNote): Battle {
  const queued = setOff(game, 'end-of-round', game.units);
  return game.units.filter(isOnMap).reduce((next, unit) => shedAt(next, note, 'end-of-round', unit), queued);
}

/** fatigue.damage, for the next adventurer. */
export function sufferFatigue(game: Battle, note: BattleNote): Battle {
  const rule = 'battle.fatigue.damage';
  const unit = joinTrack(
    asAdventurer(must(nextAdventurer(game), 'an adventurer')),
    note,
    [OVERFATIGUE],
    rule,
  );
  const amount = unit.track.filter((die) => die === OVERFATIGUE).length;
  const tired = withUnit(changed(game, { served: [...game.served, unit.id] }), unit);
  return hurt(tired, note, unit, { hit: { kind: 'fatigue', amount, rolled: amount, isTrue: true } }, rule);
}
