import { recipientsOf } from '../../guards/effects.js';
import { abilityQuestions } from '../../guards/onslaught/abilities.js';
import { areOpponents } from '../../guards/onslaught/figures.js';
import { distanceOf, startOf } from '../../guards/onslaught/mover.js';
import type { Firing } from '../../model/ability.js';
import type { Choice, Question } from '../../model/decision.js';
import { unitOf } from '../../model/game.js';
import { isList, must } from '../../model/json.js';
import { most } from '../../model/lists.js';
import { teamOf } from '../../model/onslaught/scenario.js';
import { actingFigure, type Figure, faceOf, factionOf, type Wave } from '../../model/onslaught/wave.js';
import { bestStrike, worthOfHex, worthOfHit, worthOfPath, worthOfStrike } from './worth.js';

const UPGRADE_WORTH: Readonly<Record<string, number>> = { attack: 3, fortification: 2, range: 1 };

function firingOf(game: Wave): Firing {
  return must(game.firing, 'an effect under way');
}

function worthOfEffectOn(game: Wave, recipient: Figure): number {
  const { owner, ability } = firingOf(game);
  const isFoe = areOpponents(unitOf(game, owner), recipient);
  if (ability.effect !== 'damage') return (isFoe ? -1 : 1) * (1 + recipient.health - recipient.hp);
  return (isFoe ? 1 : -1) * worthOfHit(recipient, typeof ability.amount === 'number' ? ability.amount : 1);
}

function worthOfAccepting(game: Wave): number {
  const firing = firingOf(game);
  const worths = recipientsOf(game, abilityQuestions, firing).map((id) =>
    worthOfEffectOn(game, unitOf(game, id)),
  );
  return firing.ability.pick ? most(worths) : worths.reduce((sum, worth) => sum + worth);
}

function worthOfMove(game: Wave, path: readonly string[]): number {
  const unit = actingFigure(game);
  return worthOfHex(game, unit, path.at(-1) ?? startOf(game, unit)) + worthOfPath(game, unit, path);
}

/** Declining, or doing no more, is worth 0. */
function worthOf(game: Wave, { by }: Question, event: Choice): number {
  const named = (field: string): Figure => unitOf(game, String(event[field]));
  switch (event.type) {
    case 'move':
    case 'stay':
      return worthOfMove(game, isList(event.path) ? event.path.map(String) : []);
    case 'move-unit':
      // Those in front clear the way.
      return 1 / (1 + (distanceOf(game, named('unit')) ?? Infinity));
    case 'attack':
    case 'fire':
      return bestStrike(game, named('unit')) ?? 0;
    case 'target':
      return worthOfStrike(game, actingFigure(game), named('target'));
    case 'explore':
      return named('landmark').seenBy.includes(by) ? -1 : 1;
    case 'reveal': {
      const { attack, talents } = faceOf(game, actingFigure(game));
      return attack || talents.includes('toxic') ? -1 : 1;
    }
    case 'effect.accept':
      return worthOfAccepting(game);
    case 'effect.pick':
      return worthOfEffectOn(game, named('target'));
    case 'effect.place':
      return worthOfHex(game, unitOf(game, firingOf(game).owner), String(event.at));
    case 'effect.option':
      return UPGRADE_WORTH[String(event.option)] ?? 0;
    default:
      return 0;
  }
}

/** A tie of an opposing AI faction is broken against it. */
export function rateOnslaught(game: Wave, question: Question): number[] {
  const team = (faction: string): string => teamOf(factionOf(game, faction));
  const sign = question.for === undefined || team(question.for) === team(question.by) ? 1 : -1;
  return question.events.map((event) => sign * worthOf(game, question, event));
}
