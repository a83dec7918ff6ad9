rules: onslaught
name: A hero is pushed back
map: |
  . . . . . . . . .
   . - - - - - - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: knight, kind: hero, at: C1, health: 4, attack: 0, move: 0 }
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 1 }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: toad, kind: minion, at: A2, health: 3, attack: 0, move: 0, talents: [toxic] }
rulings:
  - question: Does toxic bite a unit that is displaced next to it?
    answer: Yes. It has entered that hex, though it spent no movement.
    play: [{ type: move-minions }]
    expect:
      - unit("knight").at = "B1"
      - unit("knight").hp = 3
names:
  ru:
    A hero is pushed back: Героя оттесняют
    red: Красные
    knight: Рыцарь
    ram: Таран
    blue: Синие
    scout: Разведчик
    toad: Жаба
    Does toxic bite a unit that is displaced next to it?: Ранит ли ядовитость бойца, которого вытеснили на соседний гекс?
    Yes. It has entered that hex, though it spent no movement.: Да. Он вошёл на этот гекс, хотя и не тратил движения.
