import { resolving } from '../resolving.js';
import { oneAttack } from './attack.js';
import type { OnslaughtPhase, OnslaughtState } from './bindings.js';

const unitMove: OnslaughtState = {
  description: 'One unit takes its move.',
  rules: ['onslaught.movement.talents'],
  initial: 'talentsBefore',
  states: {
    talentsBefore: resolving({
      description: 'Talents timed before the move resolve, such as blink.',
      rules: [
        'onslaught.movement.talents',
        'onslaught.movement.teleport',
        'onslaught.talent.blink',
        'onslaught.talent.glidebomb',
        'onslaught.talent.save',
      ],
      entry: ['triggerBeforeMove'],
      after: [
        { guard: 'moverIsDefeated', target: 'talentsAfter' },
        { guard: 'moveIsGivenUp', target: 'talentsAfter' },
        { target: 'route' },
      ],
    }),
    route: {
      description:
        'A minion makes progress if it can, an AI hero halts once it has a target, and a player’s hero goes where it likes.',
      rules: [
        'move.full',
        'move.player-choice',
        'move.ai-nearest',
        'move.lateral',
        'move.displace-duty',
        'move.rift-ai',
        'move.hero',
        'move.ai-hero',
        'move.hero-deploys',
        'onslaught.movement.swap',
        'onslaught.talent.snare',
        'onslaught.talent.breakneck',
        'onslaught.talent.stubborn',
      ],
      entry: ['noteNeighbours'],
      asks: 'route',
      on: {
        move: { actions: ['takeRoute'], target: 'settingOut' },
        stay: { actions: ['stay'], target: 'talentsAfter' },
      },
    },
    settingOut: {
      description:
        'A minion that blocks an ally, and is blocked by it, changes places with it. Any other unit walks.',
      rules: ['onslaught.movement.swap'],
      always: [
        { guard: 'minionsBlockEachOther', target: 'changingPlaces' },
        { target: 'displacementAndTriggers' },
      ],
    },
    changingPlaces: resolving({
      description: 'The two minions change places, and whatever reacts to either arrival resolves.',
      rules: ['onslaught.movement.swap', 'move.triggers'],
      entry: ['changePlaces'],
      after: [{ target: 'talentsAfter' }],
    }),
    displacementAndTriggers: resolving({
      description:
        'The unit walks its route, displacing and jumping. Whatever reacts to a step resolves before the next.',
      rules: [
        'move.displace',
        'move.rift',
        'move.triggers',
        'onslaught.talent.toxic',
        'onslaught.talent.riftwalk',
        'onslaught.talent.crush',
      ],
      entry: ['walkRoute'],
      after: [
        { guard: 'routeGoesOn', target: 'displacementAndTriggers', reenter: true },
        { target: 'talentsAfter' },
      ],
    }),
    talentsAfter: resolving({
      description: 'Talents timed after the move resolve, such as impale, even if the unit stayed.',
      rules: [
        'onslaught.movement.talents',
        'onslaught.talent.impale',
        'onslaught.talent.immolate',
        'onslaught.talent.source-aura',
        'onslaught.wave.campfire',
      ],
      entry: ['triggerAfterMove'],
      after: [
        { guard: 'moverIsMinion', actions: ['finishMove'], target: '#minions' },
        { guard: 'minionsHaveMoved', actions: ['finishMove'], target: '#heroesAfter' },
        { actions: ['finishMove'], target: '#heroesBefore' },
      ],
    }),
  },
};

export const movement: OnslaughtPhase = (next) => ({
  id: 'movement',
  description: 'The minions move in one block, with a window for heroes on either side.',
  rules: ['onslaught.movement.heroes', 'onslaught.stack.order'],
  tags: ['phase'],
  initial: 'heroesBefore',
  states: {
    heroesBefore: {
      id: 'heroesBefore',
      description:
        'A hero on top of the stack must come out. Any other may move now, or wait for the minions.',
      rules: ['onslaught.movement.heroes', 'onslaught.movement.hero-on-top', 'onslaught.movement.ai-order'],
      always: [
        { guard: 'heroMustDeploy', actions: ['callHeroOnTop'], target: 'unitMove' },
        { guard: 'noMinionIsLeftToMove', target: 'heroesAfter' },
        { guard: 'noHeroIsLeftToMove', target: 'minions' },
      ],
      asks: 'earlyHero',
      on: {
        'move-unit': { actions: ['callMover'], target: 'unitMove' },
        'move-minions': { target: 'minions' },
      },
    },
    minions: {
      id: 'minions',
      description:
        'Every minion takes its move: a player’s nearest to the mark first, the AI’s in the order that the player picks.',
      rules: [
        'onslaught.movement.minions',
        'onslaught.movement.ai-order',
        'onslaught.stack.order',
        'onslaught.stack.groups',
      ],
      entry: ['explainMinionOrder'],
      always: [{ guard: 'noMinionIsLeftToMove', target: 'heroesAfter' }],
      asks: 'minionOrder',
      on: { 'move-unit': { actions: ['callMover'], target: 'unitMove' } },
    },
    heroesAfter: {
      id: 'heroesAfter',
      description: 'Each hero that has not moved takes its move, though a player’s may stay where it is.',
      rules: ['onslaught.movement.heroes', 'onslaught.movement.hero-on-top', 'onslaught.movement.ai-order'],
      always: [
        { guard: 'heroMustDeploy', actions: ['callHeroOnTop'], target: 'unitMove' },
        { guard: 'noHeroIsLeftToMove', target: 'quickStrikes' },
      ],
      asks: 'lateHero',
      on: { 'move-unit': { actions: ['callMover'], target: 'unitMove' } },
    },
    unitMove,
    quickStrikes: {
      id: 'quickStrikes',
      description: 'A unit with quick strike may make its attack now, before the spires fire.',
      rules: ['onslaught.talent.quick-strike', 'onslaught.movement.talents'],
      always: [{ guard: 'nobodyCanQuickStrike', target: next }],
      asks: 'quickStrike',
      on: {
        attack: { actions: ['callAttacker'], target: 'quickStrike' },
        'save-attacks': { target: next },
      },
    },
    quickStrike: oneAttack('#quickStrikes'),
  },
});
