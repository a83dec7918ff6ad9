import { own } from '../../model/json.js';
import type { Aims, Fit } from '../rules/aims.js';

const GROUPS = {
  heroes: ['hero'],
  minions: ['minion'],
  spires: ['spire'],
  gates: ['gate'],
  landmarks: ['landmark'],
};

const MOVERS: Fit = { kinds: ['hero', 'minion'], why: 'only heroes and minions move' };

export const WAVE_AIMS: Omit<Aims, 'kindOf'> = {
  effects: {
    teleport: MOVERS,
    push: MOVERS,
    pull: MOVERS,
    stop: MOVERS,
    'extra-move': MOVERS,
    'extra-attack': { kinds: ['hero', 'minion', 'spire'], why: 'gates and landmarks only retaliate' },
    upgrade: { kinds: ['hero'], why: 'only a hero can gain an upgrade' },
    'remove-upgrade': { kinds: ['hero', 'spire'], why: 'only heroes and spires have upgrades' },
  },
  payingAMove: MOVERS,
  kindsIn: (name) => own(GROUPS, name),
};
