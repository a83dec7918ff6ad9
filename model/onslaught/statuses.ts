import type { Definitions, StatusDefinition } from '../house-rules.js';

export const STOCK_STATUSES: Definitions<StatusDefinition> = {
  silenced: { shed: { when: 'end-of-turn' }, abilities: [{ forbid: 'attack' }] },
  daring: {
    shed: { when: 'after-attack' },
    abilities: [
      { modify: 'damage-dealt', if: 'hit.kind = "attack"', add: 'count(opponents next to self)' },
      { forbid: 'upgrade' },
    ],
  },
};
