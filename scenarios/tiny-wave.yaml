# Small enough to search in full. One ram, under fire, can batter the gate or the spire that guards it.
format: 1
rules: onslaught
name: Tiny wave
map: |
  . . . . .
   . . . . -
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, health: 4, attack: 2, move: 2 }
  - id: grey
    control: ai
    gate: { at: E1, health: 4 }
    spires:
      - { id: thorn, at: D2, upgrades: [attack, fortification] }
