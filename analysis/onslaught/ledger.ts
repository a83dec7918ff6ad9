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
      return fallen && { ...was, at: fallen.at };
    }
    return isOfType(moment, 'withdrew') ? { ...was, at: null } : undefined;
  },
};
