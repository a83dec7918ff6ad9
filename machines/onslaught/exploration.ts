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
      rules: ['onslaught.explore.landmark', 'onslaught.explore.revealed'],
      asks: 'reveal',
      on: {
        reveal: { actions: ['reveal'], target: 'nextLandmark' },
        'leave-hidden': { actions: ['leaveHidden'], target: 'nextLandmark' },
      },
    },
  },
});
