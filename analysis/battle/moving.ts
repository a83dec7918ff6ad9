import type { Battle } from '../../model/battle/battle.js';
import { boardOf, unitOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import type { Mover } from '../../pathing/index.js';
import { movementChecks } from '../movement/properties.js';
import { onMap, opponentsOf } from './rounds.js';

/** Read afresh from the state, so that a fault in how the rules put a move to pathing shows too. */
function moverOf(state: Battle, id: string): Mover {
  const unit = unitOf(state, id);
  const stat = unit.kind === 'adventurer' ? unit.stamina : unit.move;
  const position = {
    board: boardOf(state),
    from: unit.at ?? '',
    move: unit.skills.includes('swift') ? Math.min(state.counter, LIMITS.move) : stat,
    units: onMap(state).flatMap(({ at }) => (at && at !== unit.at ? [{ at }] : [])),
  };
  if (unit.kind !== 'enemy') return { ...position, kind: 'walker' };
  if (unit.mark) return { ...position, kind: 'ai-minion', mark: unit.mark };
  const sign = unit.priority === 'weakest' ? 1 : -1;
  const prey = opponentsOf(state, unit).map(({ at, hp }) => ({ at: at ?? '', rank: sign * hp }));
  return { ...position, kind: 'hunter', range: unit.range, prey: unit.targets > 0 ? prey : [] };
}

export const movingChecks = movementChecks(moverOf, [
  {
    name: 'the-party-walks-free-hexes',
    rules: ['battle.turn.move', 'battle.companion.turn', 'move.occupied', 'move.no-repeat'],
    claim: 'An adventurer or a companion may end on just the hexes that it can walk to.',
    arises: ({ mover }) => mover.kind === 'walker',
  },
  {
    name: 'hunters-close-in',
    rules: ['battle.enemy.approach', 'battle.enemy.blocked'],
    claim: 'A hunting enemy is offered just the moves that the brute force allows.',
    arises: ({ mover }) => mover.kind === 'hunter',
  },
  {
    name: 'marchers-make-progress',
    rules: ['battle.enemy.march', 'move.distance', 'move.progress', 'move.ai-nearest', 'move.lateral'],
    claim: 'A marcher goes as far as it can with progress, and ends as near its mark as it can.',
    arises: ({ mover }) => mover.kind === 'ai-minion',
  },
]);
