# A wave: a hero can silence a spire, or run past it to the gate.
rules: onslaught
name: Past the spire
options: { roundLimit: 6 }
map: |
  . . . . . .
   . . . . . .
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: marshal, kind: hero, health: 4, attack: 2, move: 2 }
      - { id: sapper, kind: minion, health: 3, attack: 1, move: 2 }
  - id: grey
    control: ai
    gate: { at: F1, health: 2 }
    spires: [{ id: needle, at: D2, upgrades: [attack, attack] }]
