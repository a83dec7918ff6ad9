import type { Kit } from '../../model/ability.js';
import type { Wave } from '../../model/onslaught/wave.js';
import { type Dialect, SHARED_EVENTS, sharedPartsOf, type Terms } from '../rules/dialect.js';

export function onslaughtDialect(kit: Kit<Wave>, terms: Terms, added?: Partial<Kit<Wave>>): Dialect {
  return {
    ...sharedPartsOf(kit, terms, added),
    skillsKey: 'talents',
    phases: ['movement', 'spires', 'exploration', 'attack'],
    events: {
      ...SHARED_EVENTS,
      'move-unit': ['unit'],
      'move-minions': [],
      fire: ['unit'],
      attack: ['unit'],
      'save-attacks': [],
      explore: ['unit', 'landmark'],
      reveal: [],
      'leave-hidden': [],
      'end-exploration': [],
      'end-attacks': [],
    },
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
