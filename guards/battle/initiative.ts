// round.turns: one phase in which units of every kind take their turns, by a number of the designer's choosing.
import { activeUnit, type Battle, type BattleEvent, type Unit } from '../../model/battle/battle.js';
import { type Decision, refusal } from '../../model/decision.js';
import type { FlowStep } from '../../model/house-rules.js';
import { most } from '../../model/lists.js';
import { askParty } from './ask.js';
import { battleAbilities } from './in-force.js';
import { hasTurnLeft } from './turn-order.js';

const RULE = 'battle.round.turns';
const { evaluator } = battleAbilities;

export function isAdventurersTurn(game: Battle): boolean {
  return activeUnit(game).kind === 'adventurer';
}

export function isCompanionsTurn(game: Battle): boolean {
  return activeUnit(game).kind === 'companion';
}

export function unitsDue(game: Battle, { for: group }: FlowStep): Unit[] {
  const members = group === undefined ? game.units : evaluator.group(group).list({ game });
  return members.filter((unit) => hasTurnLeft(game, unit));
}

export function initiativeDecision(step: FlowStep): Decision<Battle, BattleEvent> {
  const initiativeOf = (game: Battle, it: Unit): number => evaluator.number(step.by ?? 0, { game, it });

  function nextUnits(game: Battle): Unit[] {
    const due = unitsDue(game, step);
    const numbers = due.map((unit) => initiativeOf(game, unit));
    const highest = most(numbers);
    return due.filter((_, index) => numbers[index] === highest);
  }

  return {
    ask: (game) =>
      askParty(
        'turn-order',
        RULE,
        nextUnits(game).map(({ id }) => ({ type: 'take-turn', unit: id })),
      ),
    judge(game, event) {
      const unit = game.units.find(({ id }) => id === event.unit);
      if (event.type !== 'take-turn' || !unit) return undefined;
      if (!unitsDue(game, step).includes(unit)) return refusal(RULE, 'no-turn-left', { unit: unit.id });
      const ahead = nextUnits(game).map(({ id }) => id);
      return ahead.includes(unit.id)
        ? undefined
        : refusal(RULE, 'lower-initiative', { unit: unit.id, initiative: initiativeOf(game, unit), ahead });
    },
  };
}
