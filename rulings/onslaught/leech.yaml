rules: onslaught
name: A leech on its last HP
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: tick, kind: minion, at: C1, health: 3, attack: 1, move: 0, hp: 1, talents: [leech] }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: guard, kind: minion, at: D1, health: 3, attack: 1, move: 0 }
rulings:
  - question: A leech with 1 HP attacks, and is dealt 1 in retaliation. Does it heal in time?
    answer: No. It heals after the retaliation, which defeats it.
    expect:
      - unit("tick").hp = 0
      - unit("guard").hp = 2
names:
  ru:
    A leech on its last HP: Вампир с последним ОЗ
    red: Красные
    tick: Клещ
    blue: Синие
    scout: Разведчик
    guard: Стражник
    A leech with 1 HP attacks, and is dealt 1 in retaliation. Does it heal in time?: Боец с вампиризмом и 1 ОЗ атакует и получает 1 в ответ. Успеет ли он вылечиться?
    No. It heals after the retaliation, which defeats it.: Нет. Он лечится после ответного удара, а тот его повергает.
