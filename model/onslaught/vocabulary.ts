// The words in which a wave's abilities are written, and what a formula has at hand with each.
import { PLAY_LIMITS } from '../limits.js';
import type { Vocabulary } from '../vocabulary.js';

const BLOW = ['other', 'hit'];

export const ONSLAUGHT_WORDS: Vocabulary = {
  tableTimings: ['start-of-round', 'start-of-turn', 'end-of-turn', 'before-attacks'],
  unitTimings: {
    arriving: [],
    'before-move': [],
    'after-move': ['newly-adjacent'],
    entering: ['entrant'],
    'opponent-entering': ['other', 'entrant'],
    displacing: ['other'],
    targeting: ['targets', 'other'],
    targeted: ['other', 'attacker'],
    attacking: ['targets', 'beside-target', ...BLOW],
    'after-attack': ['targets', ...BLOW],
    fired: ['targets', ...BLOW],
    'before-retaliating': ['attacker', ...BLOW],
    retaliated: ['attacker', ...BLOW],
    'dealing-damage': BLOW,
    damaged: ['attacker', ...BLOW],
    defeating: BLOW,
    defeated: ['attacker', ...BLOW],
    'other-defeated': ['other'],
  },
  shedTimings: ['start-of-turn', 'end-of-turn', 'after-attack', 'dealing-damage', 'damaged'],
  unsetOptions: { turnLimit: PLAY_LIMITS.turnLimit },
  modify: { 'damage-dealt': BLOW, 'damage-taken': BLOW, 'final-damage': BLOW },
  forbid: {
    move: [],
    attack: [],
    retaliation: ['other'],
    status: [],
    healing: [],
    skills: [],
    targeting: ['other'],
    'being-targeted': ['other'],
    'being-moved': [],
    grouping: [],
    rifts: [],
    hiding: [],
    upgrade: [],
  },
  allow: {
    passing: ['other'],
    displacing: ['other'],
    'being-displaced': ['other'],
    'early-attack': [],
    'first-retaliation': ['other'],
    'striking-for-nothing': [],
    jumping: [],
  },
  compel: { target: ['other'], attack: ['other'], progress: [] },
  prefer: { target: ['other'] },
};
