import { recipientsOf } from '../../guards/effects.js';
import { abilityQuestions } from '../../guards/onslaught/abilities.js';
import { areOpponents, figureCalled, isUnit } from '../../guards/onslaught/figures.js';
import { distanceOf, startOf } from '../../guards/onslaught/ground.js';
import { damageOf } from '../../guards/onslaught/in-force.js';
import type { Firing } from '../../model/ability.js';
import type { Choice, Question } from '../../model/decision.js';
import { unitOf } from '../../model/game.js';
import { isList, must, own } from '../../model/json.js';
import { most } from '../../model/lists.js';
import { type LandmarkSheet, teamOf } from '../../model/onslaught/scenario.js';
import { STOCK_TALENT_DEFINITIONS } from '../../model/onslaught/talents.js';
import { actingFigure, type Figure, faceOf, factionOf, type Wave } from '../../model/onslaught/wave.js';
import { bestStrike, hurtsPassersBy, worthOfHex, worthOfHit, worthOfPath, worthOfStrike } from './worth.js';

const UPGRADE_WORTH: Readonly<Record<string, number>> = { attack: 3, fortification: 2, range: 1 };

function firingOf(game: Wave): Firing {
  return must(game.firing, 'an effect under way');
}

const HARMFUL = ['defeat', 'remove-upgrade', 'push', 'pull'];

function worthOfEffectOn(game: Wave, recipient: Figure): number {
  const { owner: id, ability } = firingOf(game);
  const owner = figureCalled(game, id);
  // The active faction answers for the table.
  const isFoe = owner ? areOpponents(owner, recipient) : recipient.faction !== game.turn?.faction;
  const sign = isFoe ? 1 : -1;
  if (HARMFUL.includes(ability.effect))
    return sign * worthOfHit(game, recipient, ability.effect === 'defeat' ? Infinity : 2);
  if (ability.effect !== 'damage') return -sign * (1 + Math.max(0, recipient.health - recipient.hp));
  const rolled = typeof ability.amount === 'number' ? ability.amount : 1;
  return (
    sign *
    worthOfHit(game, recipient, damageOf(game, owner, recipient, { kind: ability.as ?? 'effect', rolled }))
  );
}

function worthOfAccepting(game: Wave): number {
  const firing = firingOf(game);
  const { pick, pay } = firing.ability;
  const worths = recipientsOf(game, abilityQuestions, firing).map((id) => {
    const recipient = figureCalled(game, id);
    return recipient ? worthOfEffectOn(game, recipient) : 0;
  });
  const owner = figureCalled(game, firing.owner);
  const price = owner && pay?.life ? worthOfHit(game, owner, Infinity) : 0;
  return (pick ? most(worths) : worths.reduce((sum, worth) => sum + worth, 0)) - price;
}

function worthOfPlace(game: Wave, hex: string): number {
  const { owner, picked = owner } = firingOf(game);
  const [placer, unit] = [figureCalled(game, owner), figureCalled(game, picked)];
  if (!unit || !isUnit(unit)) return 0;
  return (placer && areOpponents(placer, unit) ? -1 : 1) * worthOfHex(game, unit, hex);
}

function isDangerous(game: Wave, { attack, talents }: LandmarkSheet): boolean {
  const definitions = { ...STOCK_TALENT_DEFINITIONS, ...game.scenario.talents };
  return (
    Boolean(attack) || talents.some((talent) => own(definitions, talent)?.abilities?.some(hurtsPassersBy))
  );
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
    case 'reveal':
      return isDangerous(game, faceOf(game, actingFigure(game))) ? -1 : 1;
    case 'effect.accept':
      return worthOfAccepting(game);
    case 'effect.pick':
      return worthOfEffectOn(game, named('target'));
    case 'effect.place':
      return worthOfPlace(game, String(event.at));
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
