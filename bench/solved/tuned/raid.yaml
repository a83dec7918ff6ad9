# A wave with a raider to stop and a spire to pass.
rules: onslaught
options: { roundLimit: 7 }
map: |
  . . . . . .
   . . . . . -
factions:
  - id: red
    control: player
    gate: { at: A1, health: 3 }
    units:
      - { id: chief, kind: hero, health: 3, attack: 2, move: 2 }
      - { id: ram, kind: minion, health: 3, attack: 1, move: 1 }
  - id: grey
    control: ai
    gate: { at: F1, health: 2 }
    units:
      - { id: brute, kind: minion, health: 3, attack: 2, move: 2 }
    spires:
      - { id: thorn, at: E2, upgrades: [attack, attack] }
