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
          'onslaught.talent.challenge',
          'onslaught.talent.engage',
          'onslaught.talent.slap',
          'onslaught.status.silenced',
        ],
        entry: ['explainTargets'],
        asks: 'target',
        on: { target: { actions: ['declareTarget'], target: 'firstBlow' } },
      },
      firstBlow: resolving({
        description:
          'Talents timed on targeting resolve. The attacker then strikes first, unless the target has a quick counter.',
        rules: [
          'onslaught.talent.quick-counter',
          'onslaught.talent.assault',
          'onslaught.talent.ram',
          'onslaught.talent.swashbuckler',
        ],
        after: [
          { guard: 'attackerIsDefeated', target: 'defeat' },
          { guard: 'targetCountersFirst', target: 'quickCounter' },
          { guard: 'strikeIsGivenUp', target: 'answer' },
          { target: 'damage' },
        ],
      }),
      quickCounter: resolving({
        description: 'The target retaliates first. A defeated attacker deals nothing.',
        rules: ['onslaught.talent.quick-counter', 'onslaught.attack.retaliate'],
        entry: ['counterFirst'],
        after: [{ guard: 'strikeIsGivenUp', target: 'outcome' }, { target: 'damage' }],
      }),
      damage: resolving({
        description: 'The attacker deals its attack stat, and talents such as splash resolve.',
        rules: [
          'onslaught.attack.targets',
          'onslaught.spires.damage',
          'onslaught.stack.groups',
          'onslaught.talent.armored',
          'onslaught.talent.splash',
          'onslaught.talent.evasive',
          'onslaught.talent.fury-kick',
          'onslaught.talent.poison',
          'onslaught.talent.detonate',
        ],
        entry: ['dealDamage'],
        after: [{ target: 'answer' }],
      }),
      answer: {
        description: 'The target retaliates if it can.',
        rules: ['onslaught.attack.retaliate'],
        always: [
          { guard: 'targetActsBeforeRetaliating', target: 'beforeRetaliation' },
          { guard: 'targetRetaliates', target: 'retaliation' },
          { target: 'outcome' },
        ],
      },
      beforeRetaliation: resolving({
        description: 'Talents that may take the place of a retaliation resolve, such as riposte.',
        rules: ['onslaught.talent.riposte', 'onslaught.price'],
        entry: ['triggerBeforeRetaliating'],
        after: [{ guard: 'targetRetaliates', target: 'retaliation' }, { target: 'outcome' }],
      }),
      retaliation: resolving({
        description: 'A unit that survives hits back, once a turn. A gate always does, even as it falls.',
        rules: ['onslaught.attack.retaliate', 'onslaught.attack.gate', 'onslaught.talent.prepared'],
        entry: ['retaliate'],
        after: [{ target: 'outcome' }],
      }),
      outcome: {
        description: 'A gate that has fallen ends the wave.',
        rules: ['onslaught.wave.gate-falls'],
        always: [
          { guard: 'gateHasFallen', actions: ['winByGate'], target: '#gateFallen' },
          { guard: 'strikeHasSequel', target: 'afterAttack' },
          { target: 'defeat' },
        ],
      },
      afterAttack: resolving({
        description: 'Talents timed after the attack resolve, such as leech.',
        rules: ['onslaught.talent.leech', 'onslaught.status.daring'],
        entry: ['triggerAfterAttack'],
        after: [{ target: 'defeat' }],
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
  initial: 'beforeAttacks',
  states: {
    beforeAttacks: resolving({
      description: 'Talents that may take the place of an attack resolve, such as weak point.',
      rules: ['onslaught.talent.weak-point', 'onslaught.price'],
      entry: ['triggerBeforeAttacks'],
      after: [{ target: 'nextAttacker' }],
    }),
    nextAttacker: {
      id: 'nextAttacker',
      description:
        'Targets are worked out afresh. When only a player’s heroes have one, they may attack or decline.',
      rules: ['onslaught.attack.order', 'onslaught.attack.minions-must', 'onslaught.attack.ai-hero'],
      always: [
        { guard: 'minionMustAttack', target: 'dutyToAttack' },
        { guard: 'aiHeroMustAttack', target: 'dutyToAttack' },
        { guard: 'heroIsCompelled', target: 'dutyToAttack' },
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
