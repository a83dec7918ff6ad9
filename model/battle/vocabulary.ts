// The words in which a battle's abilities are written, and what a formula has at hand with each.
import type { Vocabulary } from '../vocabulary.js';

const BLOW = ['other', 'hit'];

export const BATTLE_WORDS: Vocabulary = {
  tableTimings: ['start-of-battle', 'start-of-round', 'end-of-round'],
  unitTimings: {
    arriving: [],
    'start-of-turn': [],
    'end-of-turn': [],
    action: [],
    'before-move': [],
    'after-move': [],
    entering: ['entrant'],
    'opponent-entering': ['other', 'entrant'],
    displacing: ['other'],
    targeting: ['targets'],
    targeted: ['other', 'attacker'],
    'after-engage': ['targets', 'hit'],
    engaged: ['attacker', ...BLOW],
    'dealing-damage': BLOW,
    damaged: ['attacker', ...BLOW],
    defeating: BLOW,
    defeated: ['attacker', ...BLOW],
    'other-defeated': ['other'],
  },
  shedTimings: ['start-of-turn', 'end-of-turn', 'end-of-round', 'after-engage', 'dealing-damage', 'damaged'],
  unsetOptions: { endCheck: 'round' },
  modify: { 'damage-dealt': BLOW, 'damage-taken': BLOW, 'final-damage': BLOW, 'combat-dice': ['hit'] },
  forbid: {
    move: [],
    attack: [],
    status: [],
    healing: [],
    skills: [],
    'special-dice': [],
    targeting: ['other'],
    'being-targeted': ['other'],
    'being-moved': [],
  },
  allow: {
    'true-damage': BLOW,
    reroll: ['face'],
    'second-move': [],
    passing: ['other'],
    displacing: ['other'],
    'targeting-allies': [],
    'targeting-unseen': [],
  },
  compel: { target: ['other'] },
  prefer: { target: ['other'] },
};
