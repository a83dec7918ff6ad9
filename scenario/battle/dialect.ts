import type { Kit } from '../../model/ability.js';
import type { Battle } from '../../model/battle/battle.js';
import { type Dialect, SHARED_EVENTS, sharedPartsOf, type Terms } from '../rules/dialect.js';

export function battleDialect(kit: Kit<Battle>, terms: Terms, added?: Partial<Kit<Battle>>): Dialect {
  return {
    ...sharedPartsOf(kit, terms, added),
    skillsKey: 'skills',
    phases: ['adventurers', 'companions', 'enemies', 'turns'],
    events: {
      ...SHARED_EVENTS,
      deploy: ['unit', 'at'],
      'take-turn': ['unit'],
      engage: ['form'],
      use: ['ability'],
      'no-target': [],
      'take-dice': ['die', 'count'],
      slot: ['die', 'value'],
      cool: ['die'],
      prevent: ['die', 'value'],
      'take-hit': [],
      'end-turn': [],
      'fight-on': [],
      retreat: [],
    },
    recipients: ['self', 'targets', 'attacker', 'entrant', 'opponents', 'allies', 'side'],
    amounts: ['round', 'adventurers'],
    from: ['ready', 'slots', 'track'],
    into: ['ready', 'track', 'lost'],
  };
}
