rules: onslaught
name: An archer and a swordsman
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: archer, kind: minion, at: B1, health: 3, attack: 1, move: 0, range: 2 }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: guard, kind: minion, at: D1, health: 3, attack: 1, move: 0 }
rulings:
  - question: Does a unit retaliate against an attacker that is out of its range?
    answer: No.
    expect:
      - unit("guard").hp = 2
      - unit("archer").hp = 3
names:
  ru:
    An archer and a swordsman: Лучник и мечник
    red: Красные
    archer: Лучник
    blue: Синие
    scout: Разведчик
    guard: Стражник
    Does a unit retaliate against an attacker that is out of its range?: Отвечает ли боец атакующему, который стоит за пределами его дальности?
    No.: Нет.
