// Which of a wave's rules can come up in a scenario, and the facts with which they are told.
import { STOCK_FLOW } from '../../machines/onslaught/turn.js';
import { own, type Values } from '../../model/json.js';
import { PLAY_LIMITS } from '../../model/limits.js';
import type { OnslaughtScenario } from '../../model/onslaught/scenario.js';
import { STOCK_TALENTS } from '../../model/onslaught/talents.js';
import {
  type Chapter,
  type InPlay,
  OWN_ENDINGS,
  type Phrasing,
  type Reading,
  type Readings,
} from '../../play/readings/parts.js';
import { onslaughtRules } from '../../texts/en/onslaught-rules.js';
import { ONSLAUGHT_READINGS } from '../../texts/index.js';
import { onslaughtDice, onslaughtRosters } from './rosters.js';

function factsOf(scenario: OnslaughtScenario, inPlay: InPlay, words: Phrasing) {
  const { factions, landmarks, priorities, stepCosts = {}, map, options } = scenario;
  const inOrder = (levels: readonly string[]): string =>
    levels
      .filter((level, index) => level !== 'any' || index < levels.length - 1)
      .map((level) => words.word(level))
      .join('; ');
  const { hasPhase, hasPassive } = inPlay;
  const has = (kind: string, control?: string): boolean =>
    factions.some(
      (one) => (control ?? one.control) === one.control && one.units.some((unit) => unit.kind === kind),
    );
  const units = factions.flatMap((faction) => faction.units);
  return {
    factions: factions.map(({ id }) => id),
    spirePriority: inOrder(priorities.spires),
    attackPriority: inOrder(priorities.attacks),
    swaps: options.blockedMinions !== 'stay',
    move: hasPhase('movement'),
    attackStep: hasPhase('attack'),
    attacks: hasPhase('attack') || (hasPhase('movement') && hasPassive('allow early-attack')),
    heroes: has('hero'),
    playerHeroes: has('hero', 'player'),
    playerMinions: has('minion', 'player'),
    aiHeroes: has('hero', 'ai'),
    aiUnits: has('hero', 'ai') || has('minion', 'ai'),
    ai: factions.some(({ control }) => control === 'ai'),
    aiSpires: factions.some(({ control, spires }) => control === 'ai' && spires.length > 0),
    spires: factions.some(({ spires }) => spires.length > 0),
    stacks: units.some(({ at }) => at === undefined),
    heroStacked: units.some(({ at, kind }) => at === undefined && kind === 'hero'),
    groups: units.some(({ group }) => group.length > 0),
    landmarks: landmarks.length > 0,
    faceDown: landmarks.some(({ revealed }) => !revealed),
    terrain: /[a-z]/.test(map),
    rifts: hasPassive('allow jumping'),
    costs: Object.keys(stepCosts).length > 0,
    noCosts: Object.keys(stepCosts).length === 0,
    timed: has('hero') || inPlay.abilities.some(({ when }) => when !== undefined && when !== 'always'),
  } satisfies Values;
}

type Facts = ReturnType<typeof factsOf>;

function movementChapters(facts: Facts, { hasTiming, hasPassive }: InPlay): Chapter[] {
  const { heroes, heroStacked, playerMinions, aiUnits, rifts } = facts;
  return [
    {
      key: 'movement',
      phases: ['movement'],
      rules: {
        'onslaught.movement.heroes': heroes,
        'onslaught.movement.hero-on-top': heroStacked,
        'onslaught.movement.minions': true,
        'onslaught.movement.ai-order': aiUnits,
        'onslaught.movement.talents': hasTiming('before-move', 'after-move'),
      },
    },
    {
      key: 'routes',
      phases: ['movement'],
      rules: {
        'move.route': true,
        'move.terrain': facts.terrain,
        'move.occupied': true,
        'move.pass': hasPassive('allow passing'),
        'move.no-repeat': true,
        'move.distance': true,
        'move.progress': true,
        'move.full': playerMinions,
        'move.player-choice': playerMinions,
        'move.ai-nearest': aiUnits,
        'move.lateral': true,
        'move.displace': true,
        'move.displace-duty': playerMinions,
        'onslaught.movement.swap': true,
        'move.hero': facts.playerHeroes,
        'move.ai-hero': facts.aiHeroes,
        'move.rift': rifts,
        'move.rift-ai': rifts && aiUnits,
      },
    },
  ];
}

function fightingChapters(facts: Facts, { hasPhase }: InPlay): Chapter[] {
  const { spires, faceDown, attacks } = facts;
  return [
    {
      key: 'spires',
      phases: ['spires'],
      rules: {
        'onslaught.spires.fire': spires,
        'onslaught.spires.order': spires,
        'onslaught.spires.roll': spires,
        'onslaught.spires.priority': facts.aiSpires,
      },
    },
    {
      key: 'exploration',
      phases: ['exploration'],
      rules: { 'onslaught.explore.landmark': faceDown, 'onslaught.explore.ai-never': faceDown && facts.ai },
    },
    {
      key: 'attack',
      phases: hasPhase('attack') ? ['attack'] : ['movement'],
      rules: {
        'onslaught.attack.targets': attacks,
        'onslaught.attack.order': facts.attackStep,
        'onslaught.attack.minions-must': facts.attackStep,
        'onslaught.attack.priority': attacks && facts.aiUnits,
        'onslaught.attack.ai-hero': attacks && facts.aiHeroes,
        'onslaught.attack.retaliate': attacks,
        'onslaught.attack.gate': attacks,
      },
    },
  ];
}

function generalChapters(facts: Facts, { abilities, hasEffect, hasTiming }: InPlay): Chapter[] {
  return [
    {
      key: 'pieces',
      rules: {
        'onslaught.wave.campfire': facts.heroes,
        'onslaught.hero.level-up': facts.heroes,
        'onslaught.stack.groups': facts.groups,
        'onslaught.spires.damage': facts.spires,
        'onslaught.explore.revealed': facts.landmarks,
      },
    },
    {
      key: 'effects',
      rules: {
        'onslaught.ability': facts.timed,
        'onslaught.effects.order': facts.timed,
        'onslaught.price': abilities.some(({ pay }) => pay),
        'move.triggers': hasTiming('entering', 'opponent-entering'),
        'onslaught.movement.teleport': hasEffect('teleport'),
      },
    },
  ];
}

function read(scenario: OnslaughtScenario, inPlay: InPlay, words: Phrasing): Reading {
  const facts = factsOf(scenario, inPlay, words);
  const { move, aiUnits } = facts;
  return {
    facts,
    setUp: { 'onslaught.wave.rounds': true, 'onslaught.stack.order': facts.stacks, 'move.cost': facts.costs },
    chapters: [movementChapters, fightingChapters, generalChapters].flatMap((some) => some(facts, inPlay)),
    endings: {
      'onslaught.wave.gate-falls': true,
      'onslaught.wave.own-end': Boolean(scenario.endings?.length),
      [OWN_ENDINGS]: true,
      'onslaught.wave.end': true,
      'onslaught.wave.stalemate': true,
      'onslaught.wave.round-limit': true,
    },
    options: {
      displacement: move && facts.playerMinions,
      displaceMinions: move,
      aiPriority: move && aiUnits,
      aiHeroStops: move && facts.aiHeroes,
      aiMoveOrder: move && aiUnits,
      blockedMinions: move,
      roundLimit: true,
    },
    idlePhases: [facts.spires ? [] : 'spires', facts.faceDown ? [] : 'exploration'].flat(),
  };
}

export function onslaughtReadings(skills: Readings['skills']): Readings<OnslaughtScenario> {
  return {
    words: ONSLAUGHT_READINGS,
    catalogue: onslaughtRules,
    flow: Object.keys(STOCK_FLOW),
    skills,
    skillRule: (name) =>
      (own(STOCK_TALENTS, name) ?? skills[name]) === skills[name] ? `onslaught.talent.${name}` : undefined,
    defaults: { turnLimit: PLAY_LIMITS.turnLimit },
    published: {
      displacement: 'full-move',
      displaceMinions: 'flying',
      aiMoveOrder: 'free',
      blockedMinions: 'swap',
    },
    rosters: onslaughtRosters,
    dice: onslaughtDice,
    read,
  };
}
