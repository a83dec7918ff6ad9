// The stock statuses, in the words that a scenario has for its own.
import type { Definitions, StatusDefinition } from '../house-rules.js';

const TOLD_TOGETHER: Definitions<StatusDefinition> = {
  bane: { abilities: [{ name: 'bane-damage', when: 'start-of-turn', effect: 'true-damage', amount: 1 }] },
  daze: {
    shed: { when: 'end-of-turn' },
    abilities: [
      { forbid: 'attack', if: 'self.moves > 0', reason: 'dazed' },
      { forbid: 'move', if: 'self.engages > 0', reason: 'dazed' },
    ],
  },
  maim: {
    abilities: [
      {
        modify: 'combat-dice',
        if: 'not hit.true or option("maimedTrueDamage") = "halved"',
        set: 'hit.amount / 2',
        reason: 'maimed',
      },
    ],
  },
};

export const STOCK_STATUSES: Definitions<StatusDefinition> = {
  ...TOLD_TOGETHER,
  blind: {
    shed: { when: 'dealing-damage', if: 'self.kind = "enemy"' },
    abilities: [
      { modify: 'range', set: 1 },
      { modify: 'targets', atMost: 1 },
      { allow: 'targeting-allies' },
      { compel: 'target', if: 'other in strongest(units next to self)' },
    ],
  },
  fear: {
    abilities: [{ forbid: 'skills', if: 'self.kind != "adventurer"' }, { forbid: 'special-dice' }],
  },
  stealth: {
    shed: { when: 'dealing-damage' },
    abilities: [
      {
        forbid: 'being-targeted',
        if: 'not (other has "detection") and distance(self.start, other.start) > 1',
      },
    ],
  },
};

export function statusRule(name: string): string {
  return `battle.status.${Object.hasOwn(TOLD_TOGETHER, name) ? 'hold' : name}`;
}
