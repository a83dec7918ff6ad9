rules: onslaught
name: Only one rift
map: |
  . . . . . .
   - . . . - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 2 }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
landmarks:
  - { id: rift, at: C1, revealed: true, talents: [riftwalk] }
rulings:
  - question: Can a unit cross a rift when there is no other?
    answer: Yes. A lone rift is entered like a path hex.
    expect:
      - { accepted: { type: move, path: [C1, D1] } }
names:
  ru:
    Only one rift: Единственный разлом
    red: Красные
    ram: Таран
    grey: Серые
    reserve: Запасной
    rift: Разлом
    Can a unit cross a rift when there is no other?: Может ли боец пройти по разлому, если второго нет?
    Yes. A lone rift is entered like a path hex.: Да. На одинокий разлом входят как на гекс тропы.
