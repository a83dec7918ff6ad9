/** Nobody can reach anybody, so only fatigue does harm. */
export const VIGIL = `rules: battle
name: The vigil
map: |
  camp camp camp - - far
   camp camp camp - - far
entrance: camp
objective: { survive: 8 }
adventurers:
  - { id: ash, at: A1, health: 9, stamina: 2, magicka: 0, cooldown: 2, dice: [combat] }
  - { id: wren, at: A2, health: 7, stamina: 1, magicka: 0, cooldown: 2, dice: [combat] }
enemies:
  - { id: watcher, level: 1, at: F1, health: 3, dice: 1 }
`;

/** The brute goes for the weaker of two, with nothing for the party to decide. */
export const AMBUSH = `rules: battle
name: The ambush
map: |
  a a a a
   a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 9, stamina: 2, magicka: 0, cooldown: 2, dice: [combat, combat] }
  - { id: wren, at: C1, health: 4, stamina: 2, magicka: 0, cooldown: 2, dice: [combat] }
enemies:
  - { id: brute, level: 1, at: B1, health: 6, dice: 2 }
`;

/** The pike can go round its own hero, or displace it and get farther. */
export const LANE = `# A comment at the top.
rules: onslaught
name: The lane
map: |
  . . . . . . .   # the upper lane
   . . . . . . .
  . . . . . . .
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: pike, kind: minion, at: B1, health: 3, attack: 1, move: 2 } # the one to watch
      - { id: captain, kind: hero, at: C1, health: 4, attack: 2, move: 2 }
  - id: grey
    control: ai
    gate: { at: G1 }
    spires:
      - { id: thorn, at: F3, upgrades: [attack] }
`;

/** Initiative, a phase of its own, an aura, a house rule and an ending. */
export const WELL = `rules: battle
name: The well
map: |
  camp camp camp camp - far far
   camp camp camp camp - far far
entrance: camp
flow:
  - { phase: storm, if: round = 2, text: The wind rises. }
  - { phase: turns, by: it.initiative }
houseRules:
  - { name: lightning, when: storm, effect: true-damage, to: enemies, text: <b>Crack</b> }
endings:
  - { name: the well is held, if: round >= 3 and any(adventurers on A1), outcome: victory }
adventurers:
  - id: ash
    at: A1
    health: 9
    stamina: 2
    magicka: 0
    cooldown: 2
    dice: [combat]
    stats: { initiative: 3 }
    abilities:
      - { name: banner, modify: defence, to: allies within 1, add: 1 }
  - id: wren
    at: A2
    health: 7
    stamina: 1
    magicka: 0
    cooldown: 2
    dice: [combat]
    stats: { initiative: 1 }
    abilities:
      - { name: second wind, when: end-of-turn, if: self.hp <= self.health / 2, effect: heal }
enemies:
  - { id: watcher, level: 1, at: G1, health: 3, dice: 1, skills: [swift], stats: { initiative: 2 } }
`;

/** Over in two rounds, so that even the search bot is quick. */
export const SCUFFLE = `rules: battle
name: The scuffle
options: { roundLimit: 2 }
map: a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 2, stamina: 1, magicka: 0, cooldown: 2, dice: [combat] }
enemies:
  - { id: rat, level: 1, at: C1, health: 3, hp: 2, dice: 1 }
`;

/** The moth has two equally short ways to ash. */
export const FORK = `rules: battle
name: The fork
map: |
  a a a
   a a a
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: B3, health: 9, stamina: 2, magicka: 0, cooldown: 2, dice: [combat] }
enemies:
  - { id: moth, level: 1, at: B1, health: 6, dice: 3 }
`;

/** The AI's moth has two equally good ways to the gate, and something to strike on arriving. */
export const SIEGE = `rules: onslaught
name: The siege
map: |
  . . . .
   . . . .
  . . . .
factions:
  - id: red
    control: player
    gate: { at: B3 }
    spires:
      - { id: thorn, at: D3, upgrades: [attack] }
  - id: grey
    control: ai
    gate: { at: D1 }
    units:
      - { id: moth, kind: minion, at: B1, health: 3, attack: 1, move: 1 }
`;
