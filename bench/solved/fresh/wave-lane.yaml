# A wave: the hero must hold the lane against a raider before going for the gate.
rules: onslaught
name: The raider in the lane
options: { roundLimit: 7 }
map: |
  . . . . . . .
   - . . . . . -
factions:
  - id: red
    control: player
    gate: { at: A1, health: 2 }
    units:
      - { id: reeve, kind: hero, health: 4, attack: 2, move: 3 }
      - { id: mule, kind: minion, health: 3, attack: 1, move: 1 }
  - id: grey
    control: ai
    gate: { at: G1, health: 3 }
    units: [{ id: raider, kind: minion, health: 3, attack: 1, move: 3 }]
    spires: [{ id: needle, at: E2, upgrades: [attack, attack] }]
