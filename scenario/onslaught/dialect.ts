import type { Kit } from '../../model/ability.js';
import type { Wave } from '../../model/onslaught/wave.js';
import { type Dialect, sharedPartsOf, type Terms } from '../rules/dialect.js';

export function onslaughtDialect(kit: Kit<Wave>, terms: Terms, added?: Partial<Kit<Wave>>): Dialect {
  return {
    ...sharedPartsOf(kit, terms, added),
    skillsKey: 'talents',
    phases: ['movement', 'spires', 'exploration', 'attack'],
    recipients: [
      'self',
      'targets',
      'beside-target',
      'newly-adjacent',
      'attacker',
      'entrant',
      'opponents',
      'allies',
      'side',
    ],
    amounts: ['round'],
    from: ['top', 'bottom'],
    into: [],
  };
}
