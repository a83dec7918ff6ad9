import { sureAbilities } from '../effects.js';

export const { isSure, expectEachOnce } = sureAbilities([
  'damage',
  'true-damage',
  'bane',
  'daze',
  'maim',
  'lower-counter',
  'raise-counter',
]);
