rules: onslaught
name: Nobody can do anything
map: |
  . . . . . .
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 0, move: 1 }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: wall, kind: minion, at: D1, health: 3, attack: 0, move: 1 }
rulings:
  - question: What ends a wave in which nobody can move or deal damage?
    answer: Three whole rounds of that end it in a stalemate.
    expect:
      - { outcome: stalemate }
      - round = 3
names:
  ru:
    Nobody can do anything: Никто ничего не может
    red: Красные
    ram: Таран
    grey: Серые
    wall: Стена
    What ends a wave in which nobody can move or deal damage?: Чем кончается волна, в которой никто не может ни двигаться, ни наносить урон?
    Three whole rounds of that end it in a stalemate.: После трёх таких полных раундов — патом.
