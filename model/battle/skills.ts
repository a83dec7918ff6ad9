// The stock skills, in the words that a scenario has for its own. What each does is told under its rule.
import type { Skill } from '../ability.js';
import { type Definitions, type SkillDefinition, skillsFrom, type Written } from '../house-rules.js';

const skill = (...abilities: Written[]): SkillDefinition => ({ abilities });
const numbered = (ability: Written): SkillDefinition => ({ takes: 'number', abilities: [ability] });
const inflict = (effect: string): SkillDefinition => skill({ when: 'after-engage', effect, to: 'targets' });

export const STOCK_SKILL_DEFINITIONS: Definitions<SkillDefinition> = {
  aggressive: skill({ allow: 'reroll', if: 'face = 0' }),
  arcane: skill({ allow: 'true-damage' }),
  rush: { only: ['enemy'], abilities: [{ allow: 'second-move' }] },
  swift: skill({ modify: 'move', set: 'round' }),
  bane: inflict('bane'),
  daze: inflict('daze'),
  maim: inflict('maim'),
  decay: skill({ when: 'end-of-turn', effect: 'true-damage', amount: 1 }),
  recover: skill({ when: 'start-of-turn', effect: 'heal', amount: 'adventurers' }),
  enfeeble: numbered({ when: 'after-engage', effect: 'light-fatigue', to: 'targets', amount: 'N' }),
  riposte: numbered({
    when: 'damaged',
    effect: 'damage',
    to: 'attacker',
    range: 1,
    amount: 'N',
    oncePerTurn: true,
  }),
  rally: { takes: 'unit', only: ['enemy'], abilities: [{ when: 'defeated', effect: 'replace', unit: 'ID' }] },
  bladed: skill({ modify: 'damage-dealt', if: 'hit.kind = "attack" and distance(self, other) = 1', add: 2 }),
  blind: inflict('blind'),
  colossal: skill({
    when: 'arriving',
    effect: 'gain-hp',
    amount: 'sum(adventurers + fallen, it.combatDice)',
  }),
  cornered: skill({ when: 'arriving', effect: 'gain-hp', amount: '2 * count(adventurers)' }),
  detain: skill({ when: 'targeting', effect: 'move-dice', to: 'targets', from: 'ready', into: 'track' }),
  detection: {},
  dispel: skill({
    when: 'engaged',
    if: 'hit.form = "magic"',
    effect: 'true-damage',
    to: 'attacker',
    amount: 'partySize',
    evenIfDefeated: true,
  }),
  disrupt: skill({ when: 'targeting', effect: 'move-dice', to: 'targets', from: 'slots', into: 'track' }),
  divert: skill({
    modify: 'damage-taken',
    if: 'self.hp > 1',
    atMost: 'self.hp - 1 + if(hit.true, 0, self.bonusHp)',
  }),
  dodge: skill({ modify: 'damage-taken', if: 'hit.kind = "attack"', add: '-hit.misses' }),
  elusive: skill({
    modify: 'damage-taken',
    if: 'exists(active) and exists(other) and distance(self.start, other.start) > 1',
    atMost: 0,
  }),
  ethereal: skill({
    modify: 'damage-taken',
    if: 'other.kind = "adventurer" and hit.form != "magic"',
    add: '-partySize',
  }),
  fumes: skill({ when: 'engaged', effect: 'blind', to: 'attacker' }),
  instigate: {
    takes: 'unit',
    abilities: [{ when: 'defeated', effect: 'bring-in', unit: 'ID', to: 'adventurers', each: true }],
  },
  intimidate: skill({
    when: 'after-engage',
    effect: 'shed-status',
    status: 'fear',
    to: 'targets where it has "fear"',
    afterwards: [{ effect: 'fear', to: 'targets except those' }],
  }),
  motivate: skill({
    when: 'start-of-turn',
    effect: 'gain-tenacity',
    to: 'allies next to self',
    afterwards: [{ effect: 'lose-tenacity', to: 'opponents next to self' }],
  }),
  necromancy: skill({
    when: 'end-of-turn',
    effect: 'revive',
    to: 'highest(fallen where it.kind = "enemy", it.fell)',
    pick: true,
    amount: 'partySize',
  }),
  necrotic: skill({ when: 'end-of-turn', effect: 'true-damage', to: 'units next to self' }),
  restrain: skill({ when: 'after-move', effect: 'pull', to: 'opponents within 3' }),
  ritual: numbered({ when: 'end-of-turn', effect: 'heal', to: 'allies in sight', amount: 'N' }),
  rot: skill({ when: 'defeated', effect: 'overfatigue', to: 'attacker' }),
  siphon: skill({
    when: 'end-of-turn',
    effect: 'true-damage',
    to: 'units within self.range where it != self and not it.quest',
    afterwards: [{ if: 'hpTaken > 0', effect: 'gain-hp', amount: 'hpTaken' }],
  }),
  stalwart: skill({
    modify: 'damage-taken',
    atMost: 'max(0, 1 - self.hpLost) + if(hit.true, 0, self.bonusHp)',
  }),
  swap: skill({ allow: 'displacing' }),
  'true-strike': skill({ allow: 'true-damage', if: 'hit.dice > 0 and showing(1) = hit.dice' }),
  vindictive: skill({ modify: 'dice', add: 'count(opponents where it.kind = "adventurer")' }),
  vinesnare: skill({
    when: 'after-engage',
    effect: 'move-dice',
    to: 'targets',
    from: 'ready',
    into: 'lost',
    which: 'combat',
  }),
  vision: skill({ allow: 'targeting-unseen' }),
};

export const STOCK_SKILLS: Definitions<Skill> = skillsFrom(STOCK_SKILL_DEFINITIONS, (name) => ({
  rule: `battle.skill.${name}`,
}));
