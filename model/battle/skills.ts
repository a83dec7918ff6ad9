import { type Ability, type Skill, skillOf } from '../ability.js';

const skill = skillOf('battle.skill');

const inflict = (status: string): Skill =>
  skill(status, () => ({ when: 'after-engage', effect: status, to: 'targets' }));

/** A skill with no abilities is a modifier: guards and actions ask for it by name. */
export const STOCK_SKILLS: Readonly<Record<string, Skill>> = {
  aggressive: {},
  arcane: {},
  rush: {},
  swift: {},
  bane: inflict('bane'),
  daze: inflict('daze'),
  maim: inflict('maim'),
  decay: skill('decay', () => ({ when: 'end-of-turn', effect: 'true-damage', amount: 1 })),
  recover: skill('recover', () => ({ when: 'start-of-turn', effect: 'heal', amount: 'adventurers' })),
  enfeeble: skill(
    'enfeeble',
    (n) => ({ when: 'after-engage', effect: 'light-fatigue', to: 'targets', amount: Number(n) }),
    'number',
  ),
  riposte: skill(
    'riposte',
    (n) => ({
      when: 'damaged',
      effect: 'damage',
      to: 'attacker',
      range: 1,
      amount: Number(n),
      oncePerTurn: true,
    }),
    'number',
  ),
  rally: skill('rally', (unit) => ({ when: 'defeated', effect: 'replace', unit }), 'unit'),
};

/** What the status `bane` does to whoever has it. */
export const BANE_DAMAGE: Ability = {
  name: 'bane-damage',
  rule: 'battle.status.hold',
  when: 'start-of-turn',
  effect: 'true-damage',
  amount: 1,
};
