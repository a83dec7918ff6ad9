rules: onslaught
name: Past a toad
map: |
  . . . . . . . .
   - - . - - - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 3 }
  - id: grey
    control: ai
    gate: { at: H1 }
    units:
      - { id: toad, kind: minion, at: C2, health: 3, attack: 0, move: 0, talents: [toxic] }
rulings:
  - question: Does toxic bite a unit that only passes by?
    answer: Yes, on each hex next to it.
    expect:
      - unit("ram").hp = 1
      - unit("ram").at = "E1"
names:
  ru:
    Past a toad: Мимо жабы
    red: Красные
    ram: Таран
    grey: Серые
    toad: Жаба
    Does toxic bite a unit that only passes by?: Ранит ли ядовитость бойца, который лишь проходит мимо?
    Yes, on each hex next to it.: Да, на каждом соседнем гексе.
