import { resolving } from '../resolving.js';
import type { OnslaughtPhase, OnslaughtState } from './bindings.js';

/** One unit's attack, as a quick strike or in the attack step. `next` is where play goes on. */
export function oneAttack(next: string): OnslaughtState {
  return {
    description: 'One unit attacks one target.',
    rules: ['onslaught.attack.targets'],
    initial: 'target',
    states: {
      target: {
        description:
          'A player picks any legal target. The AI follows its priority list, and the player breaks its ties.',
        rules: [
          'onslaught.attack.targets',
          'onslaught.attack.priority',
          'onslaught.attack.ai-hero',
          'onslaught.explore.revealed',
          'onslaught.talent.flying',
          'onslaught.talent.air-defence',
          'onslaught.talent.camouflage',
        ],
        entry: ['explainTargets'],
        asks: 'target',
        on: { target: { actions: ['declareTarget'], target: 'firstBlow' } },
      },
      firstBlow: {
        description: 'The attacker strikes first, unless the target is next to it and has a quick counter.',
        rules: ['onslaught.talent.quick-counter'],
        always: [{ guard: 'targetCountersFirst', target: 'quickCounter' }, { target: 'damage' }],
      },
      quickCounter: resolving({
        description: 'The target retaliates first. A defeated attacker deals nothing.',
        rules: ['onslaught.talent.quick-counter', 'onslaught.attack.retaliate'],
        entry: ['counterFirst'],
        after: [{ guard: 'attackerIsDefeated', target: 'defeat' }, { target: 'damage' }],
      }),
      damage: resolving({
        description: 'The attacker deals its attack stat, and talents such as splash resolve.',
        rules: [
          'onslaught.attack.targets',
          'onslaught.spires.damage',
          'onslaught.stack.groups',
          'onslaught.talent.armored',
          'onslaught.talent.splash',
        ],
        entry: ['dealDamage'],
        after: [{ guard: 'targetRetaliates', target: 'retaliation' }, { target: 'defeat' }],
      }),
      retaliation: resolving({
        description: 'A unit that survives hits back, once a turn. A gate always does, even as it falls.',
        rules: ['onslaught.attack.retaliate', 'onslaught.attack.gate', 'onslaught.wave.gate-falls'],
        entry: ['retaliate'],
        after: [
          { guard: 'gateHasFallen', actions: ['winByGate'], target: '#gateFallen' },
          { target: 'defeat' },
        ],
      }),
      defeat: resolving({
        description: 'A hero that has defeated something may take an upgrade.',
        rules: ['onslaught.hero.level-up'],
        entry: ['rewardVictors'],
        after: [{ target: next }],
      }),
    },
  };
}

export const attack: OnslaughtPhase = (next) => ({
  id: 'attack',
  description: 'The faction’s units attack, one at a time.',
  rules: ['onslaught.attack.order'],
  tags: ['phase'],
  initial: 'nextAttacker',
  states: {
    nextAttacker: {
      id: 'nextAttacker',
      description:
        'Targets are worked out afresh. When only a player’s heroes have one, they may attack or decline.',
      rules: ['onslaught.attack.order', 'onslaught.attack.minions-must', 'onslaught.attack.ai-hero'],
      always: [
        { guard: 'minionMustAttack', target: 'dutyToAttack' },
        { guard: 'aiHeroMustAttack', target: 'dutyToAttack' },
        { guard: 'aiHeroWouldDealNoDamage', actions: ['holdBack'], target: 'gatesStrike' },
        { guard: 'nobodyCanAttack', target: 'gatesStrike' },
      ],
      asks: 'heroAttack',
      on: {
        attack: { actions: ['callAttacker'], target: 'unitAttack' },
        'end-attacks': { target: 'gatesStrike' },
      },
    },
    dutyToAttack: {
      description: 'The step cannot end yet. The player picks who attacks next, for the AI too.',
      rules: ['onslaught.attack.order', 'onslaught.attack.minions-must', 'onslaught.attack.ai-hero'],
      asks: 'attackOrder',
      on: { attack: { actions: ['callAttacker'], target: 'unitAttack' } },
    },
    unitAttack: oneAttack('#nextAttacker'),
    gatesStrike: resolving({
      description: 'Each opposing gate deals 1 to every unit next to it that did not attack.',
      rules: ['onslaught.attack.gate'],
      entry: ['strikeIdlers'],
      after: [{ target: next }],
    }),
  },
});
