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
