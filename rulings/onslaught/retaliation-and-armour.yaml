rules: onslaught
name: An armoured flyer attacks
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: beetle, kind: minion, at: C1, health: 3, attack: 1, move: 0, talents: [armored, flying] }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: guard, kind: minion, at: D1, health: 3, attack: 1, move: 0 }
rulings:
  - question: Do armored and flying protect a unit from retaliation?
    answer: No. Retaliation is not an attack.
    expect:
      - unit("beetle").hp = 2
names:
  ru:
    An armoured flyer attacks: Атакует летающий боец в броне
    red: Красные
    beetle: Жук
    blue: Синие
    scout: Разведчик
    guard: Стражник
    Do armored and flying protect a unit from retaliation?: Защищают ли броня и полёт от ответного удара?
    No. Retaliation is not an attack.: Нет. Ответный удар — не атака.
