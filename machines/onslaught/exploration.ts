import { resolving } from '../resolving.js';
import type { OnslaughtPhase } from './bindings.js';

export const exploration: OnslaughtPhase = (next) => ({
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
        { guard: 'aiNeverExplores', target: next },
        { guard: 'nothingToExplore', target: next },
      ],
      asks: 'explore',
      on: { explore: { actions: ['look'], target: 'looking' }, 'end-exploration': { target: next } },
    },
    looking: {
      description: 'The player has seen its face, and reveals it or leaves it face down.',
      rules: ['onslaught.explore.landmark', 'onslaught.explore.revealed', 'onslaught.talent.foreboding'],
      asks: 'reveal',
      on: {
        reveal: { actions: ['reveal'], target: 'revealed' },
        'leave-hidden': { actions: ['leaveHidden'], target: 'nextLandmark' },
      },
    },
    revealed: resolving({
      description: 'Abilities timed on arriving resolve.',
      rules: ['onslaught.ability'],
      after: [{ target: 'nextLandmark' }],
    }),
  },
});
