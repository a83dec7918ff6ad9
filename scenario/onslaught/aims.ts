import { own } from '../../model/json.js';
import { wording } from '../cause.js';
import type { Aims, Fit } from '../rules/aims.js';

const GROUPS = {
  heroes: ['hero'],
  minions: ['minion'],
  spires: ['spire'],
  gates: ['gate'],
  landmarks: ['landmark'],
};

const MOVERS: Fit = { kinds: ['hero', 'minion'], why: wording('fit.movers') };

export const WAVE_AIMS: Omit<Aims, 'kindOf'> = {
  effects: {
    teleport: MOVERS,
    push: MOVERS,
    pull: MOVERS,
    stop: MOVERS,
    'extra-move': MOVERS,
    'extra-attack': { kinds: ['hero', 'minion', 'spire'], why: wording('fit.attackers') },
    upgrade: { kinds: ['hero'], why: wording('fit.upgrade') },
    'remove-upgrade': { kinds: ['hero', 'spire'], why: wording('fit.upgraded') },
  },
  payingAMove: MOVERS,
  kindsIn: (name) => own(GROUPS, name),
};
