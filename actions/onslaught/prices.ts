import { figureCalled } from '../../guards/onslaught/figures.js';
import { minionsHaveMoved } from '../../guards/onslaught/movement.js';
import { hpPrice, isUnderWay } from '../../guards/onslaught/prices.js';
import type { Trigger } from '../../model/ability.js';
import { changed } from '../../model/copying.js';
import { unitOf, withUnit } from '../../model/game.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { tallied, type Wave } from '../../model/onslaught/wave.js';
import { defeat, eventful } from './damage.js';
import { afterLoss } from './timings.js';

const TALLIES = { move: 'moved', attack: 'attacked', retaliation: 'retaliated' } as const;

/** onslaught.price */
export function pay(game: Wave, note: WaveNote, trigger: Trigger): Wave {
  const { owner: unit, ability } = trigger;
  const { pay: price, rule = 'onslaught.price' } = ability;
  const owner = figureCalled(game, unit);
  if (!price || !owner) return game;
  let next = game;
  const amount = Math.min(hpPrice(game, trigger), owner.hp - 1);
  if (amount > 0) {
    const hp = owner.hp - amount;
    note({ type: 'damaged', rule, reason: 'price', unit, amount, hp });
    next = withUnit(eventful(next), { ...owner, hp, ...afterLoss(game, owner, amount, false) });
  }
  for (const what of ['move', 'attack', 'retaliation'] as const) {
    if (!price[what]) continue;
    note({ type: 'given-up', rule, unit, what });
    next =
      what !== 'retaliation' && isUnderWay(game, trigger, what)
        ? changed(next, { spent: what })
        : tallied(next, TALLIES[what], unit);
  }
  if (price.move && owner.kind === 'minion' && next.turn && !minionsHaveMoved(game))
    next = { ...next, turn: { ...next.turn, minionsWait: true } };
  // A gate would answer even after it has retaliated once.
  if (price.retaliation && next.strike?.target === unit)
    next = changed(next, { strike: { ...next.strike, isAnswered: true } });
  return price.life ? defeat(eventful(next), note, unitOf(next, unit), rule, {}) : next;
}
