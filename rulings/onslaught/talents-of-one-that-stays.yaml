rules: onslaught
name: A minion that cannot move
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: totem, kind: minion, at: C1, health: 3, attack: 0, move: 0, talents: [source-aura] }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: guard, kind: minion, at: D1, health: 3, attack: 0, move: 0 }
rulings:
  - question: Does a talent that comes after a move resolve for a unit that stays?
    answer: Yes.
    play: [{ type: effect.accept }]
    expect:
      - unit("totem").at = "C1"
      - unit("guard").hp = 2
names:
  ru:
    A minion that cannot move: Миньон, который не может двигаться
    red: Красные
    totem: Тотем
    blue: Синие
    scout: Разведчик
    guard: Стражник
    Does a talent that comes after a move resolve for a unit that stays?: Срабатывает ли талант «после перемещения» у бойца, который остался на месте?
    Yes.: Да.
