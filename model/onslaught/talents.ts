import type { Ability, Skill } from '../ability.js';
import { type Definitions, type SkillDefinition, skillsFrom, type Written } from '../house-rules.js';

const UNITS = ['minion', 'hero'];
const STRIKERS = [...UNITS, 'spire'];
const FIGHTERS = [...UNITS, 'landmark'];

const ALL_AROUND = '(units + spires + gates) next to self';
const OTHER_FLIES = 'other has "flying" and not other.grouped';
const OTHER_IS_WEAKER = 'other in (heroes + minions) and other.opposing and other.hp < self.hp';

/** In place of its move, or after it. */
const aroundItsMove = (ability: Written): Written[] =>
  ['before-move', 'after-move'].map((when) => ({ when, ...ability }));

/** Where several bar one target, the first in this order is cited. */
export const STOCK_TALENT_DEFINITIONS: Definitions<SkillDefinition> = {
  flying: {
    abilities: [
      {
        forbid: 'being-targeted',
        if: `not (self.grouped or other has "air-defence" or (${OTHER_FLIES}))`,
        reason: 'flying',
      },
      { allow: 'being-displaced', if: 'not self.grouped' },
    ],
  },
  'air-defence': {
    only: STRIKERS,
    abilities: [
      {
        prefer: 'target',
        if: `self.kind = "spire" and ${OTHER_FLIES}`,
        rule: 'onslaught.spires.priority',
        reason: 'not-flying',
      },
    ],
  },
  armored: {
    abilities: [{ modify: 'damage-taken', if: 'hit.kind = "attack" or hit.kind = "shot"', add: -1 }],
  },
  camouflage: {
    abilities: [{ forbid: 'being-targeted', if: 'distance(self, other) > 1', reason: 'camouflage' }],
  },
  'quick-strike': { only: UNITS, abilities: [{ allow: 'early-attack' }] },
  'quick-counter': {
    only: FIGHTERS,
    abilities: [{ allow: 'first-retaliation', if: 'distance(self, other) <= 1' }],
  },
  snare: {
    only: ['spire'],
    abilities: [
      { modify: 'move', to: '(minions within self.range) where it.opposing', atMost: 1, reason: 'snared' },
    ],
  },
  riftwalk: { only: ['landmark'], abilities: [{ allow: 'jumping' }] },
  splash: {
    only: STRIKERS,
    abilities: [{ when: 'attacking', effect: 'damage', to: 'beside-target', may: true }],
  },
  impale: { only: UNITS, abilities: [{ when: 'after-move', effect: 'damage', to: 'newly-adjacent' }] },
  toxic: { abilities: [{ when: 'opponent-entering', effect: 'damage', to: 'entrant' }] },
  healing: { only: UNITS, abilities: [{ when: 'start-of-turn', effect: 'heal' }] },
  blink: {
    takes: 'number',
    only: UNITS,
    abilities: [{ when: 'before-move', effect: 'teleport', range: 'N', may: true }],
  },
  assault: {
    only: UNITS,
    abilities: [
      {
        when: 'targeting',
        if: 'other.kind = "spire"',
        effect: 'remove-upgrade',
        to: 'other',
        from: 'bottom',
      },
    ],
  },
  'battle-hardened': {
    only: UNITS,
    abilities: [{ modify: 'damage-taken', if: 'hit.kind = "shot"', add: -2 }],
  },
  breakneck: {
    only: UNITS,
    abilities: [{ allow: 'passing', if: 'other.kind != "gate"' }, { compel: 'progress' }],
  },
  challenge: {
    abilities: [
      {
        forbid: 'targeting',
        to: '(heroes within 3) where it.opposing',
        if: 'not (other has "challenge" and distance(it, other) <= 3)',
      },
    ],
  },
  crush: {
    only: UNITS,
    abilities: [
      { allow: 'displacing', if: OTHER_IS_WEAKER },
      { when: 'displacing', if: OTHER_IS_WEAKER, effect: 'damage', to: 'other', amount: 2 },
    ],
  },
  degradation: {
    only: ['spire'],
    abilities: [{ when: 'fired', effect: 'remove-upgrade', from: 'bottom', amount: 2 }],
  },
  detonate: {
    abilities: [
      {
        when: 'defeated',
        effect: 'damage',
        to: ALL_AROUND,
        amount: 2,
        afterwards: [{ effect: 'damage', to: 'those where it.kind = "spire"' }],
      },
    ],
  },
  engage: {
    only: ['landmark'],
    abilities: [{ compel: 'attack', to: 'heroes + minions', if: 'other = self' }],
  },
  evasive: {
    abilities: [{ modify: 'damage-taken', if: 'hit.kind = "attack" and other.range > 1', atMost: 1 }],
  },
  foreboding: { only: ['landmark'], abilities: [{ forbid: 'hiding' }] },
  fountain: {
    only: ['landmark'],
    abilities: [{ when: 'start-of-round', effect: 'heal', to: '(heroes + minions) next to self', amount: 2 }],
  },
  'fury-kick': {
    only: UNITS,
    abilities: [
      {
        when: 'attacking',
        effect: 'damage',
        as: 'attack',
        to: '(opponents next to self) where it.at != targetHex',
        amount: 'hit.rolled',
      },
    ],
  },
  glidebomb: {
    only: UNITS,
    abilities: aroundItsMove({
      effect: 'damage',
      to: ALL_AROUND,
      amount: 2,
      pay: { life: true },
      may: true,
      aiIf: `any((${ALL_AROUND}) where it.opposing)`,
    }),
  },
  immolate: {
    only: UNITS,
    abilities: [
      {
        when: 'after-move',
        if: 'any((gates next to self) where it.opposing)',
        effect: 'damage',
        to: '(units + spires + (gates where it.opposing)) next to self',
        amount: 'self.hp',
        pay: { life: true },
      },
    ],
  },
  leech: {
    only: FIGHTERS,
    abilities: ['after-attack', 'retaliated'].map((when) => ({
      when,
      if: 'hit.amount > 0',
      effect: 'heal',
      amount: 'hit.amount',
    })),
  },
  'multi-target': {
    only: ['spire'],
    abilities: [
      {
        when: 'attacking',
        effect: 'damage',
        as: 'shot',
        to: '(units within self.range) where (it.active and it.at != targetHex)',
        amount: 'hit.rolled',
      },
    ],
  },
  poison: {
    abilities: [
      {
        modify: 'final-damage',
        if: 'hit.kind != "effect" and hit.amount > 0 and other in units',
        set: 'other.hp / 2',
      },
    ],
  },
  prepared: {
    only: UNITS,
    abilities: [{ modify: 'damage-taken', if: 'hit.kind = "retaliation" and other.kind != "gate"', add: -1 }],
  },
  ram: {
    only: UNITS,
    abilities: [
      {
        when: 'targeting',
        if: 'other.kind = "spire"',
        effect: 'remove-upgrade',
        to: 'other',
        which: 'attack',
        pay: { attack: true },
        may: true,
      },
    ],
  },
  raze: {
    only: ['spire'],
    abilities: [
      {
        when: 'start-of-turn',
        if: 'self.attack > 0',
        effect: 'damage',
        as: 'shot',
        to: '((spires + gates) within self.range) where it.opposing',
        dice: 'self.attack',
        may: true,
        pick: true,
        aiPicks: 'lowest(those, if(it.kind = "gate", -1, it.upgrades))',
        afterwards: [{ if: 'any(those where it.kind = "gate")', effect: 'remove-upgrade', from: 'bottom' }],
      },
    ],
  },
  repeater: {
    only: ['spire'],
    abilities: [{ when: 'fired', if: 'any(targets)', effect: 'extra-attack', oncePerTurn: true, may: true }],
  },
  riposte: {
    only: FIGHTERS,
    abilities: [
      {
        when: 'before-retaliating',
        if: 'hit.amount > 0',
        effect: 'heal',
        amount: 'hit.amount',
        pay: { retaliation: true },
        may: true,
        aiIf: 'not canDefeat(other)',
      },
    ],
  },
  save: {
    only: UNITS,
    abilities: aroundItsMove({
      effect: 'heal',
      to: '(allies next to self) where it.hp < it.health',
      amount: 4,
      pick: true,
      pay: { life: true },
      may: true,
      aiIf: 'false',
    }),
  },
  silencer: {
    only: ['spire'],
    abilities: [
      {
        when: 'fired',
        if: 'showing(0) + showing(2) > 0',
        effect: 'gain-status',
        status: 'silenced',
        to: 'targets',
      },
    ],
  },
  slap: { only: FIGHTERS, abilities: [{ allow: 'striking-for-nothing' }] },
  'source-aura': {
    only: UNITS,
    abilities: [
      {
        when: 'after-move',
        effect: 'damage',
        to: '((units + spires) next to self) where it.opposing',
        may: true,
      },
    ],
  },
  stubborn: { only: UNITS, abilities: [{ forbid: 'grouping' }, { forbid: 'rifts' }] },
  swashbuckler: {
    only: UNITS,
    abilities: [
      {
        when: 'targeting',
        if: 'any(opponents next to self)',
        effect: 'gain-status',
        status: 'daring',
        may: true,
        aiIf: 'canDefeatWith(count(opponents next to self)) and not canDefeat(other)',
      },
    ],
  },
  'weak-point': {
    only: UNITS,
    abilities: [
      {
        when: 'before-attacks',
        effect: 'remove-upgrade',
        to: '(spires next to self) where it.opposing',
        from: 'top',
        amount: 2,
        pick: true,
        pay: { attack: true },
        may: true,
      },
    ],
  },
};

export const STOCK_TALENTS: Readonly<Record<string, Skill>> = skillsFrom(
  STOCK_TALENT_DEFINITIONS,
  (name) => ({
    rule: `onslaught.talent.${name}`,
  }),
);

/** A minion with such an ability is refused in a group. Groups are made before play, so no `if` can be read. */
export function forbidsGrouping({ forbid }: Pick<Ability, 'forbid'>): boolean {
  return forbid === 'grouping';
}

/** What every hero does when it defeats something. */
export const LEVEL_UP: Ability = {
  name: 'level-up',
  rule: 'onslaught.hero.level-up',
  when: 'defeating',
  effect: 'upgrade',
  may: true,
};
