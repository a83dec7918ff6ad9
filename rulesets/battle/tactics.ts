import { dieSheet } from '../../guards/battle/dice.js';
import { carriesTheTokens } from '../../guards/battle/ending.js';
import { fatigueFace } from '../../guards/battle/fatigue.js';
import { opponentsOf, type Reach, targetsWithin } from '../../guards/battle/units.js';
import type { Ability } from '../../model/ability.js';
import { type Adventurer, type Battle, hexOf, turnOf, type Unit } from '../../model/battle/battle.js';
import { FORMS, type Form, goalOf } from '../../model/battle/scenario.js';
import type { Choice, Question } from '../../model/decision.js';
import { boardOf, unitOf } from '../../model/game.js';
import { isList } from '../../model/json.js';
import { groundAt } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';
import { stepsBetween } from '../../pathing/range.js';

// What the greedy bot values. Ending the turn, or declining, is worth 0.

function worthAsTarget(game: Battle, target: Unit): number {
  const isObjective =
    goalOf(game.scenario).eliminate?.includes(target.id) || (target.kind === 'enemy' && target.mark !== null);
  return (isObjective ? 2 : 1) + 1 / (target.hp + 2 * target.defence);
}

function bestTarget(game: Battle, unit: Unit, reach: Reach): number {
  return Math.max(0, ...targetsWithin(game, unit, reach).map((target) => worthAsTarget(game, target)));
}

function expectedDamage(game: Battle, unit: Adventurer, form: Form): number {
  const dice = unit.ready.map((die) => dieSheet(game, die)).filter(({ forms }) => forms.includes(form));
  return dice
    .slice(0, form === 'magic' ? unit.magicka : unit.stamina)
    .reduce(
      (sum, { faces }) =>
        sum +
        faces.reduce<number>((all, face) => all + (typeof face === 'number' ? face : 0.3), 0) / faces.length,
      0,
    );
}

function worthOfForm(game: Battle, unit: Adventurer, form: Form): number {
  if (form === 'defensive') return 0;
  const reach: Reach = form === 'ranged' ? [2, unit.stamina] : [1, form === 'magic' ? unit.magicka : 1];
  return bestTarget(game, unit, reach) * expectedDamage(game, unit, form);
}

function goalsOf(game: Battle, unit: Unit): Hex[] {
  const { survey, uncover } = goalOf(game.scenario);
  if (unit.kind === 'adventurer' && game.collected < (survey ?? uncover ?? 0)) {
    const board = boardOf(game);
    return board.hexes.filter((hex) => game.tokens.some((tile) => tile === groundAt(board, hex)));
  }
  return opponentsOf(game, unit).map(hexOf);
}

/** What the unit could strike from there, less a little for each step from its nearest goal. */
function worthOfHex(game: Battle, unit: Unit, at: Hex, goals: readonly Hex[]): number {
  const there = { ...unit, at };
  const steps = Math.min(99, ...goals.map((goal) => stepsBetween(boardOf(game), goal, at)));
  const strike =
    there.kind === 'adventurer'
      ? Math.max(...FORMS.map((form) => worthOfForm(game, there, form))) * Number(game.turn?.moves === 0)
      : bestTarget(game, there, [1, there.range]);
  return strike - steps / 10;
}

function worthOfAbility(game: Battle, unit: Unit, { effect, to = 'self' }: Ability): number {
  if (effect === 'lower-counter') return game.counter >= fatigueFace(game) - 1 ? 20 : -1;
  if (effect === 'heal') return to !== 'self' || unit.hp < unit.health - 1 ? 20 : -1;
  const isHarmful = !['recover-dice', 'gain-tenacity'].includes(effect);
  const hitsOwnSide = ['self', 'allies', 'side'].includes(to) !== (unit.kind === 'enemy');
  return isHarmful === hitsOwnSide ? -1 : 20;
}

function rateAbility(game: Battle, unit: Unit, name: unknown): number {
  const ability = unit.abilities.find((one) => one.name === name);
  return ability ? worthOfAbility(game, unit, ability) : 1;
}

function rateForm(game: Battle, unit: Adventurer, form: Form): number {
  const isFurther = turnOf(game).engages > 0;
  if (form === 'defensive') return !isFurther && unit.slots.length < 2 && turnOf(game).moves > 0 ? 0.01 : -1;
  const worth = worthOfForm(game, unit, form);
  return worth === 0 || (isFurther && unit.track.length > 8) ? -1 : 10 + worth;
}

function rateForUnit(game: Battle, question: Question, unit: Unit): (event: Choice) => number {
  const goals = question.events.some(({ type }) => type === 'move' || type === 'deploy')
    ? goalsOf(game, unit)
    : [];
  const here = unit.at === null || goals.length === 0 ? 0 : worthOfHex(game, unit, unit.at, goals);
  // The party steers an enemy's ties the way that suits it.
  const sign = unit.kind === 'enemy' ? -1 : 1;
  return (event) => {
    switch (event.type) {
      case 'move':
        return goals.length > 0 && isList(event.path)
          ? sign * (worthOfHex(game, unit, String(event.path.at(-1)), goals) - here) - 0.001
          : -1;
      case 'deploy':
        return worthOfHex(game, unit, String(event.at), goals);
      case 'engage':
        return unit.kind === 'adventurer'
          ? rateForm(game, unit, FORMS.find((form) => form === event.form) ?? 'defensive')
          : 0;
      case 'use':
        return rateAbility(game, unit, event.ability);
      case 'effect.accept':
        return rateAbility(game, unit, question.ability);
      case 'target':
        return sign * worthAsTarget(game, unitOf(game, String(event.target)));
      case 'effect.pick':
        return worthAsTarget(game, unitOf(game, String(event.target)));
      case 'take-dice':
        return Number(event.count);
      case 'slot':
      case 'prevent':
        return Number(event.value);
      default:
        return 0;
    }
  };
}

export function rateBattle(game: Battle, question: Question): number[] {
  if (question.unit !== undefined)
    return question.events.map(rateForUnit(game, question, unitOf(game, question.unit)));
  return question.events.map(({ type }) => Number(type === 'retreat' && carriesTheTokens(game)));
}
