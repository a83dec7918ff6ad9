import { type Ability, type Skill, skillOf } from '../ability.js';

const talent = skillOf('onslaught.talent');

/** A talent with no abilities is a modifier: guards and actions ask for it by name. */
export const STOCK_TALENTS: Readonly<Record<string, Skill>> = {
  flying: {},
  'air-defence': {},
  armored: {},
  camouflage: {},
  'quick-strike': {},
  'quick-counter': {},
  snare: {},
  riftwalk: {},
  splash: talent('splash', () => ({ when: 'attacking', effect: 'damage', to: 'beside-target', may: true })),
  impale: talent('impale', () => ({ when: 'after-move', effect: 'damage', to: 'newly-adjacent' })),
  toxic: talent('toxic', () => ({ when: 'opponent-entering', effect: 'damage', to: 'entrant' })),
  healing: talent('healing', () => ({ when: 'start-of-turn', effect: 'heal' })),
  blink: talent(
    'blink',
    (n) => ({ when: 'before-move', effect: 'teleport', range: Number(n), may: true }),
    'number',
  ),
};

/** What every hero does when it defeats something. */
export const LEVEL_UP: Ability = {
  name: 'level-up',
  rule: 'onslaught.hero.level-up',
  when: 'defeating',
  effect: 'upgrade',
  may: true,
};
