import { resolving } from '../resolving.js';
import { attack } from './attack.js';
import type { OnslaughtState } from './bindings.js';
import { movement } from './movement.js';

const startOfTurn: OnslaughtState = {
  description: 'Heroes with nobody left to fight make camp, and talents resolve.',
  rules: ['onslaught.turn.steps', 'onslaught.wave.campfire'],
  tags: ['phase'],
  initial: 'campfire',
  states: {
    campfire: {
      description: 'If only one team has units in play, its heroes are inactive for the rest of the wave.',
      rules: ['onslaught.wave.campfire'],
      always: [
        { guard: 'oneTeamIsLeftAlone', actions: ['lightCampfire'], target: 'startEffects' },
        { target: 'startEffects' },
      ],
    },
    startEffects: resolving({
      description: 'Start-of-turn talents resolve, such as healing.',
      rules: ['onslaught.effects.order', 'onslaught.ability', 'onslaught.talent.healing'],
      entry: ['triggerStartOfTurn'],
      after: [{ target: '#movement' }],
    }),
  },
};

const spiresFire: OnslaughtState = {
  id: 'spiresFire',
  description: 'Every opposing spire that has a target fires once.',
  rules: ['onslaught.spires.fire'],
  tags: ['phase'],
  initial: 'nextSpire',
  states: {
    nextSpire: {
      description:
        'Opponent by opponent, the owner picks which spire fires next. The player picks for the AI.',
      rules: ['onslaught.spires.fire', 'onslaught.spires.order'],
      always: [{ guard: 'noSpireHasTarget', target: '#exploration' }],
      asks: 'spireOrder',
      on: { fire: { actions: ['callAttacker'], target: 'aiming' } },
    },
    aiming: {
      description:
        'A player picks any legal target. The AI follows its priority list, and the player breaks its ties.',
      rules: [
        'onslaught.spires.priority',
        'onslaught.spires.roll',
        'onslaught.talent.flying',
        'onslaught.talent.air-defence',
        'onslaught.talent.camouflage',
      ],
      entry: ['explainTargets'],
      asks: 'target',
      on: { target: { actions: ['declareTarget'], target: 'rolling' } },
    },
    rolling: {
      description: 'The spire rolls a die for each attack upgrade.',
      rules: ['onslaught.spires.roll', 'table.dice'],
      entry: ['rollSpireDice'],
      always: [{ guard: 'diceAreRolled', target: 'hit' }],
      asks: 'roll',
      on: { roll: { actions: ['enterFace'] } },
    },
    hit: resolving({
      description: 'The target takes the total, and does not retaliate.',
      rules: ['onslaught.spires.roll', 'onslaught.talent.armored', 'onslaught.stack.groups'],
      entry: ['landShot'],
      after: [{ target: 'nextSpire' }],
    }),
  },
};

const exploration: OnslaughtState = {
  id: 'exploration',
  description: 'A player’s units may explore the face-down landmarks next to them.',
  rules: ['onslaught.explore.landmark', 'onslaught.explore.ai-never'],
  tags: ['phase'],
  initial: 'nextLandmark',
  states: {
    nextLandmark: {
      description: 'Each landmark can be explored once a turn. The AI never explores.',
      rules: ['onslaught.explore.landmark', 'onslaught.explore.ai-never'],
      always: [
        { guard: 'aiNeverExplores', target: '#attack' },
        { guard: 'nothingToExplore', target: '#attack' },
      ],
      asks: 'explore',
      on: { explore: { actions: ['look'], target: 'looking' }, 'end-exploration': { target: '#attack' } },
    },
    looking: {
      description: 'The player has seen its face, and reveals it or leaves it face down.',
      rules: ['onslaught.explore.landmark', 'onslaught.explore.revealed'],
      asks: 'reveal',
      on: {
        reveal: { actions: ['reveal'], target: 'nextLandmark' },
        'leave-hidden': { actions: ['leaveHidden'], target: 'nextLandmark' },
      },
    },
  },
};

export const factionTurn: OnslaughtState = {
  description: 'One faction takes its whole turn, in five steps.',
  rules: ['onslaught.turn.steps'],
  entry: ['beginTurn'],
  initial: 'startOfTurn',
  states: {
    startOfTurn,
    movement,
    spiresFire,
    exploration,
    attack,
    endOfTurn: resolving({
      id: 'endOfTurn',
      description: 'End-of-turn effects resolve.',
      rules: ['onslaught.turn.steps', 'onslaught.effects.order'],
      entry: ['triggerEndOfTurn'],
      after: [{ actions: ['measureProgress'], target: '#afterTurn' }],
    }),
  },
};
