format: 1
rules: onslaught
name: Tiny wave
description: One ram under fire, which can batter the gate or its spire. It is small enough to search whole.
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
names:
  ru:
    Tiny wave: Малая волна
    One ram under fire, which can batter the gate or its spire. It is small enough to search whole.: Один таран под огнём может бить по воротам или по шпилю. Эту игру можно перебрать целиком.
    red: Красные
    ram: Таран
    grey: Серые
    thorn: Шип
