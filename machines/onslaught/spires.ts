import { resolving } from '../resolving.js';
import type { OnslaughtPhase } from './bindings.js';

export const spiresFire: OnslaughtPhase = (next) => ({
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
      always: [{ guard: 'noSpireHasTarget', target: next }],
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
      on: { target: { actions: ['declareTarget'], target: 'aimed' } },
    },
    aimed: resolving({
      description: 'Abilities timed on targeting resolve before the dice are rolled.',
      rules: ['onslaught.ability'],
      after: [
        { guard: 'strikeIsGivenUp', actions: ['closeStrike'], target: 'nextSpire' },
        { target: 'rolling' },
      ],
    }),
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
      rules: [
        'onslaught.spires.roll',
        'onslaught.talent.armored',
        'onslaught.stack.groups',
        'onslaught.talent.battle-hardened',
        'onslaught.talent.multi-target',
      ],
      entry: ['landShot'],
      after: [
        { guard: 'strikeHasSequel', target: 'afterShot' },
        { actions: ['closeStrike'], target: 'nextSpire' },
      ],
    }),
    afterShot: resolving({
      description: 'Talents timed after the shot resolve, such as repeater.',
      rules: ['onslaught.talent.degradation', 'onslaught.talent.repeater', 'onslaught.talent.silencer'],
      entry: ['triggerFired'],
      after: [{ actions: ['closeStrike'], target: 'nextSpire' }],
    }),
  },
});
