import { dieSheet } from '../../guards/battle/dice.js';
import { carriesTheTokens } from '../../guards/battle/ending.js';
import { battleAbilities } from '../../guards/battle/in-force.js';
import { opponentsOf } from '../../guards/battle/units.js';
import {
  activeAdventurer,
  asAdventurer,
  type Battle,
  engageOf,
  hexOf,
  type Unit,
} from '../../model/battle/battle.js';
import type { Choice, Question } from '../../model/decision.js';
import { boardOf, unitOf } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { Hex } from '../../pathing/hex.js';
import { stepsBetween } from '../../pathing/range.js';
import { worthOfAbility, worthOnUnit } from './tactics/abilities.js';
import { groundFor } from './tactics/ground.js';
import { handFor, meanOf, strikesOf } from './tactics/strikes.js';
import { endOf, NEVER, rateActions, standingFor } from './tactics/turn.js';

// What the greedy bot values. It judges each choice by the position alone, and plays nothing out.

type Rating = (event: Choice) => number;

/** The party steers an enemy's ties: away from its mark, or else from the adventurer nearest to defeat. */
function keepingAway(game: Battle, enemy: Unit): (at: Hex) => number {
  const [weakest] = opponentsOf(game, enemy).sort((a, b) => a.hp - b.hp);
  const from = (enemy.kind === 'enemy' && enemy.mark) || weakest?.at;
  return (at) => (from ? Math.min(1000, stepsBetween(boardOf(game), at, from)) : 0);
}

function rateRoute(game: Battle, unit: Unit): Rating {
  const worthOf = unit.kind === 'enemy' ? keepingAway(game, unit) : standingFor(game, unit);
  // Of hexes that are as good, it stays where it is.
  return (event) => worthOf(endOf(event) ?? hexOf(unit)) + (event.type === 'stay' ? 0.001 : 0);
}

/** An enemy's tie goes to whoever can best bear it. */
function toughness(game: Battle, unit: Unit): number {
  return unit.hp + 2 * battleAbilities.stat(game, unit, 'defence') + (unit.kind === 'companion' ? 10 : 0);
}

function rateTarget(game: Battle, unit: Unit): Rating {
  if (unit.kind === 'enemy') return ({ target }) => toughness(game, unitOf(game, String(target)));
  const { form } = engageOf(game);
  const strikes = strikesOf(game, unit, form ? [form] : []);
  return (event) =>
    event.target === undefined
      ? NEVER
      : (strikes.find(({ target }) => target.id === event.target)?.worth ?? 0);
}

function rateDice(game: Battle): Rating {
  const hand = handFor(game, activeAdventurer(game), must(engageOf(game).form, 'a form'));
  return ({ die, count }) => -Math.abs(Number(count) - hand.filter(({ id }) => id === die).length);
}

function ratePrevention({ amount }: Question): Rating {
  const damage = Number(amount);
  return ({ value = 0 }) => Math.min(Number(value), damage) - Number(value) / 100;
}

function rateDeployment(game: Battle): Rating {
  // A large entrance gives each unit thousands of hexes to rate.
  const grounds = new Map<string, (at: Hex) => number>();
  return ({ unit, at }) => {
    const id = String(unit);
    const ground = grounds.get(id) ?? groundFor(game, unitOf(game, id));
    grounds.set(id, ground);
    return ground(String(at));
  };
}

function ratingFor(game: Battle, question: Question): Rating {
  const unit = (): Unit => unitOf(game, must(question.unit, 'a unit that is asked'));
  const firing = () => must(game.firing, 'an effect under way');
  switch (question.kind) {
    case 'deploy':
    case 'deploy-companion':
      return rateDeployment(game);
    case 'action':
      return rateActions(game, asAdventurer(unit()));
    case 'route':
      return rateRoute(game, unit());
    case 'target':
      return rateTarget(game, unit());
    case 'dice':
      return rateDice(game);
    case 'slot':
      return ({ value }) => Number(value);
    case 'cool':
      return ({ die }) => meanOf(dieSheet(game, String(die)).faces);
    case 'prevent':
      return ratePrevention(question);
    case 'effect-offer':
      return ({ type }) =>
        type === 'effect.accept' ? Math.sign(worthOfAbility(game, firing())) || NEVER : 0;
    case 'effect-target':
      return ({ target }) => worthOnUnit(game, firing(), String(target));
    case 'retreat':
      return ({ type }) => Number((type === 'retreat') === carriesTheTokens(game));
    default:
      return () => 0;
  }
}

export function rateBattle(game: Battle, question: Question): number[] {
  return question.events.map(ratingFor(game, question));
}
