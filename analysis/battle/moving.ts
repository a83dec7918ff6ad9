import type { Battle, Unit } from '../../model/battle/battle.js';
import { boardOf, unitOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import { type Mover, neighbours } from '../../pathing/index.js';
import { movementChecks } from '../movement/properties.js';
import { onMap } from './rounds.js';
import { compelledOf, foesOf, is, isBarred, mostTargets, moveOf, priorityOf, rangeOf } from './written.js';

/** Read afresh from the state, so that a fault in how the rules put a move to pathing shows too. */
function moverOf(state: Battle, id: string): Mover {
  const unit = unitOf(state, id);
  const others = onMap(state).filter((other) => other !== unit);
  const canDisplace = (other: Unit): boolean =>
    is(state, unit, 'allow', 'displacing', { other }) && !is(state, other, 'forbid', 'being-moved');
  const position = {
    board: boardOf(state),
    from: unit.at ?? '',
    move: Math.min(moveOf(state, unit), LIMITS.move),
    units: others.map((other) => ({ at: other.at ?? '', displaceable: canDisplace(other) })),
    displaces: true,
    stepCosts: state.scenario.stepCosts,
    passable: others.flatMap((other) => (is(state, unit, 'allow', 'passing', { other }) && other.at) || []),
  };
  if (unit.kind !== 'enemy') return { ...position, kind: 'walker' };
  if (unit.mark) return { ...position, kind: 'ai-minion', mark: unit.mark };
  const foes = mostTargets(state, unit) > 0 ? foesOf(state, unit) : [];
  const open = foes.filter((other) =>
    [unit.at, ...neighbours(position.board, other.at ?? '')].some(
      (at) => !isBarred(state, { ...unit, at }, other),
    ),
  );
  return {
    ...position,
    kind: 'hunter',
    range: rangeOf(state, unit),
    prey: compelledOf(state, unit, open).map((other) => ({
      at: other.at ?? '',
      rank: priorityOf(state, unit, other),
    })),
    needsNoSight: is(state, unit, 'allow', 'targeting-unseen'),
  };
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
