// Which of a battle's rules can come up in a scenario, and the facts with which they are told.
import { STOCK_FLOW } from '../../machines/battle/round.js';
import { type BattleScenario, goalOf } from '../../model/battle/scenario.js';
import { tokenTiles } from '../../model/battle/set-up.js';
import { STOCK_SKILLS } from '../../model/battle/skills.js';
import { own, type Values } from '../../model/json.js';
import {
  type Chapter,
  type InPlay,
  OWN_ENDINGS,
  type Reading,
  type Readings,
} from '../../play/readings/parts.js';
import { battleRules } from '../../texts/en/battle-rules.js';
import { BATTLE_READINGS } from '../../texts/index.js';
import { battleDice, battleRosters } from './rosters.js';

const KINDS = ['adventurers', 'companions', 'enemies'];

function factsOf(scenario: BattleScenario, inPlay: InPlay) {
  const { adventurers, companions, enemies, reserves, options, flow = [], objective } = scenario;
  const foes = [...enemies, ...reserves];
  const hasTurns = (kind: string): boolean =>
    inPlay.hasPhase(kind) ||
    flow.some((step) => step.phase === 'turns' && (step.for === kind || !KINDS.includes(step.for ?? '')));
  const first = Math.max(
    0,
    adventurers.findIndex(({ id }) => id === scenario.firstPlayer),
  );
  return {
    ...goalOf(scenario),
    conquer: objective === 'conquer',
    eliminatesReserve: reserves.some(({ id }) => goalOf(scenario).eliminate?.includes(id)),
    tokens: tokenTiles(scenario),
    entrance: scenario.entrance,
    seats: [...adventurers.slice(first), ...adventurers.slice(0, first)].map(({ id }) => id),
    counter: scenario.counter,
    face: options.fatigueAfter + 1,
    endsAfterTurn: options.endCheck === 'turn',
    endsAfterRound: options.endCheck !== 'turn',
    survivalWaits: options.endCheck === 'turn' && goalOf(scenario).survive !== undefined,
    adventurersAct: hasTurns('adventurers'),
    companionsAct: companions.length > 0 && hasTurns('companions'),
    enemiesAct: foes.length > 0 && hasTurns('enemies'),
    companions: companions.length > 0,
    enemies: foes.length > 0,
    adventurersDeploy: adventurers.some(({ at }) => at === undefined),
    companionsDeploy: companions.some(({ at }) => at === undefined),
    quests: foes.some(({ quest }) => quest),
    marchers: foes.some(({ mark }) => mark !== undefined),
    hunters: foes.some(({ mark }) => mark === undefined),
    newcomers: inPlay.hasEffect('bring-in', 'replace'),
    costs: Object.keys(scenario.stepCosts ?? {}).length > 0,
    diceless: inPlay.hasTiming('after-engage'),
    timed: inPlay.abilities.some(({ when }) => when !== undefined && when !== 'always'),
  } satisfies Values;
}

type Facts = ReturnType<typeof factsOf>;

function turnChapters(facts: Facts, inPlay: InPlay): Chapter[] {
  const { adventurersAct, companionsAct, enemiesAct } = facts;
  return [
    {
      key: 'start-of-round',
      phases: ['start-of-round'],
      rules: {
        'battle.round.counter': true,
        'battle.round.start-effects': inPlay.hasTiming('start-of-round'),
        'battle.fatigue.round': true,
        'battle.fatigue.damage': true,
        'battle.fatigue.relief': inPlay.hasEffect('lower-counter'),
      },
    },
    { key: 'turns', phases: ['turns'], rules: { 'battle.round.turns': inPlay.hasPhase('turns') } },
    {
      key: 'adventurers',
      phases: ['adventurers', 'turns'],
      rules: {
        'battle.round.adventurers': inPlay.hasPhase('adventurers'),
        'battle.turn.steps': adventurersAct,
        'battle.track.recover': adventurersAct,
        'battle.turn.move': adventurersAct,
        'battle.turn.engage': adventurersAct,
        'battle.engage.forms': adventurersAct,
        'battle.engage.dice': adventurersAct,
        'battle.engage.resolve': adventurersAct,
        'battle.turn.ability': adventurersAct && inPlay.hasTiming('action'),
      },
    },
    {
      key: 'companions',
      phases: ['companions', 'turns'],
      rules: {
        'battle.round.companions': companionsAct && inPlay.hasPhase('companions'),
        'battle.companion.late-deploy': companionsAct && facts.companionsDeploy,
        'battle.companion.turn': companionsAct,
      },
    },
    {
      key: 'enemies',
      phases: ['enemies', 'turns'],
      rules: {
        'battle.round.enemies': enemiesAct && inPlay.hasPhase('enemies'),
        'battle.enemy.turn': enemiesAct,
        'battle.enemy.approach': enemiesAct && facts.hunters,
        'battle.enemy.blocked': enemiesAct && facts.hunters,
        'battle.enemy.march': enemiesAct && facts.marchers,
        'battle.enemy.targets': enemiesAct,
        'battle.enemy.roll': enemiesAct,
      },
    },
  ];
}

function generalChapters({ adventurers }: BattleScenario, facts: Facts, inPlay: InPlay): Chapter[] {
  const { abilities, hasEffect, hasPassive, hasTiming } = inPlay;
  const modifiesBlows = hasPassive('modify damage-dealt', 'modify damage-taken', 'modify final-damage');
  return [
    {
      key: 'blows',
      rules: {
        'battle.target.range': true,
        'battle.target.sight': true,
        'battle.target.restrictions': hasPassive(
          'forbid targeting',
          'forbid being-targeted',
          'compel target',
          'prefer target',
        ),
        'battle.damage.defence': true,
        'battle.damage.sum': modifiesBlows,
        'battle.damage.bonus': hasEffect('bonus-hp') || adventurers.some(({ bonusHp }) => bonusHp),
        'battle.damage.defeat': true,
      },
    },
    {
      key: 'track',
      rules: {
        'battle.track.queue': true,
        'battle.track.overflow': true,
        'battle.status.hold': inPlay.statuses.size > 0,
        'battle.status.shed': inPlay.isAnyShed,
      },
    },
    {
      key: 'effects',
      rules: {
        'battle.ability': facts.timed,
        'battle.effects.order': facts.timed,
        'battle.ability.price': abilities.some(({ pay }) => pay),
        'battle.round.end-effects': hasTiming('end-of-round'),
        'battle.move.timings': hasTiming('before-move', 'after-move'),
        'move.triggers': hasTiming('entering', 'opponent-entering'),
        'battle.move.through': hasPassive('allow passing', 'allow displacing'),
        'battle.target.noticed': hasTiming('targeting', 'targeted'),
        'battle.turn.extras': hasEffect('extra-move', 'extra-attack', 'extra-turn'),
        'battle.effect.arrive': facts.newcomers,
        'battle.effect.shove': hasEffect('push', 'pull'),
        'battle.effect.teleport': hasEffect('teleport'),
        'battle.effect.revive': hasEffect('revive'),
        'battle.effect.move-dice': hasEffect('move-dice'),
      },
    },
  ];
}

function read(scenario: BattleScenario, inPlay: InPlay): Reading {
  const facts = factsOf(scenario, inPlay);
  const { conquer, companions, enemies } = facts;
  return {
    facts,
    setUp: {
      'battle.setup.seats': facts.seats.length > 1,
      'battle.setup.deploy': facts.adventurersDeploy || facts.companionsDeploy,
      'battle.setup.tokens': facts.tokens.length > 0,
      'move.cost': facts.costs,
    },
    chapters: [...turnChapters(facts, inPlay), ...generalChapters(scenario, facts, inPlay)],
    endings: {
      'battle.end.check': true,
      'battle.end.defeat': true,
      'battle.end.marcher': facts.marchers,
      [OWN_ENDINGS]: true,
      'battle.end.objective': conquer || Object.keys(goalOf(scenario)).length > 0,
      'battle.end.round-limit': true,
      'battle.end.retreat': true,
    },
    options: {
      fatigueAfter: true,
      roundLimit: true,
      endCheck: true,
      maimedTrueDamage: inPlay.abilities.some((one) => one.if?.includes('maimedTrueDamage')),
      questStatuses: facts.quests && inPlay.statuses.size > 0,
      lowerNewcomers: facts.newcomers,
      dicelessEngage: facts.diceless,
    },
    idlePhases: [companions ? [] : 'companions', enemies ? [] : 'enemies'].flat(),
  };
}

export function battleReadings(skills: Readings['skills']): Readings<BattleScenario> {
  return {
    words: BATTLE_READINGS,
    catalogue: battleRules,
    flow: Object.keys(STOCK_FLOW),
    skills,
    skillRule: (name) =>
      (own(STOCK_SKILLS, name) ?? skills[name]) === skills[name] ? `battle.skill.${name}` : undefined,
    defaults: { endCheck: 'round' },
    published: {
      endCheck: 'round',
      maimedTrueDamage: 'whole',
      questStatuses: 'immune',
      lowerNewcomers: 'act',
      dicelessEngage: 'legal',
    },
    rosters: battleRosters,
    dice: battleDice,
    read,
  };
}
