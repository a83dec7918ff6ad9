import { unitOf } from '../../model/game.js';
import type { Wave } from '../../model/onslaught/wave.js';
import type { LedgerRules } from '../ledger.js';
import { isOfType } from './journal.js';

export const waveLedger: LedgerRules<Wave> = {
  // A spire's HP is its upgrades.
  hpOf: ({ kind, upgrades, hp }) => (kind === 'spire' ? upgrades.length : hp),
  change(was, moment) {
    if (isOfType(moment, 'damaged')) {
      const { reason, amount, lost = [] } = moment.entry;
      // A hero's fortifications are lost in place of HP.
      return { ...was, hp: Math.max(0, was.hp - (reason === 'spire' ? 1 : amount - lost.length)) };
    }
    if (isOfType(moment, 'stepped-up')) {
      const fallen = moment.before.units.find(({ id }) => id === moment.entry.replaces);
      const heir = moment.after.units.find(({ id }) => id === moment.entry.unit);
      // One that fell while passing through another leaves no room there.
      const isTaken = moment.before.units.some(({ id, at }) => at === fallen?.at && id !== fallen.id);
      return fallen && { ...was, at: isTaken && heir?.at ? heir.at : fallen.at };
    }
    if (isOfType(moment, 'upgrades-lost'))
      return unitOf(moment.before, moment.entry.unit).kind === 'spire'
        ? { ...was, hp: was.hp - moment.entry.lost.length }
        : undefined;
    return isOfType(moment, 'withdrew') ? { ...was, at: null } : undefined;
  },
};
