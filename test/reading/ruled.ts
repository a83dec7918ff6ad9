// Scenarios that use every key for rules of one's own.

export const RULED_BATTLE = `rules: battle
options: { endCheck: turn }
map: |
  a a swamp swamp e
   a a swamp swamp e
entrance: e
flow: [{ phase: dusk, if: round > 1, text: Night falls. }, { phase: turns, for: units, by: it.initiative }]
stepCosts: { swamp: 2 }
houseRules:
  - { name: wolves, when: dusk, if: count(enemies) < 3, effect: bring-in, unit: wolf, at: A2 }
  - { name: pit, when: entering, hexes: C1, effect: damage, to: entrant, amount: 'max(1, round / 2)' }
  - { name: rooted, for: enemies where it.undead, forbid: move, if: self.hp <= self.health / 2 }
endings: [{ name: held, if: round >= 3 and any(adventurers on A1), outcome: victory }]
skills:
  thorny-hide: { takes: number, abilities: [{ when: damaged, effect: damage, to: attacker, amount: N }] }
statuses:
  burning: { shed: end-of-turn, abilities: { when: start-of-turn, effect: true-damage } }
dice: [{ id: torch, forms: [light-weapon], slots: true, faces: [1, { effect: burning, to: targets, value: 1 }] }]
adventurers:
  - { id: ash, health: 6, stamina: 3, magicka: 2, cooldown: 2, bonusHp: 1, dice: [torch], statuses: [burning], stats: { initiative: 3 } }
enemies:
  - id: chief
    level: 1
    at: A1
    health: 6
    dice: 1
    targets: all
    tags: undead
    skills: [thorny-hide 2]
    abilities:
      - { modify: defence, to: allies within 1, add: 1 }
      - { when: after-engage, to: targets, cost: { hp: 1 }, effects: [burning, { effect: heal, to: self }] }
reserves: [{ id: wolf, level: 1, health: 1, dice: 1 }]
`;

export const WAVE = `rules: onslaught
map: |
  . . f . .
   . . . . .
factions:
  - { id: red, team: north, control: player, gate: { at: A1 }, units: [{ id: pike, kind: minion, health: 3, attack: 1, move: 2 }] }
  - { id: grey, control: ai, gate: { at: E1 }, spires: [{ id: tower, at: D2, upgrades: [attack] }] }
`;

export const RULED_WAVE = `${WAVE.replace('move: 2 }', 'move: 2, talents: [martyr], statuses: [daring] }')}options: { turnLimit: 20 }
flow: [spires, tithe, movement, attack]
stepCosts: { forest: 2 }
houseRules: [{ name: thorns, when: tithe, effect: damage, to: minions on forest }]
endings: [{ name: held, if: round > 4 and unit("pike").hp > 0, winner: red }]
talents:
  martyr: { only: minion, abilities: [{ when: after-move, effect: damage, to: spires next to self, pay: life }] }
`;
