rules: onslaught
name: A short lane and a long one
map: |
  . . . . . .
   . - - - . -
  - . - - - .
   - . . . . -
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: drone, kind: minion, at: A2, health: 3, attack: 0, move: 5 }
  - id: blue
    control: player
    gate: { at: F1 }
    units:
      - { id: wall, kind: minion, at: E1, health: 3, attack: 0, move: 0 }
      - { id: fence, kind: minion, at: E2, health: 3, attack: 0, move: 0 }
      - { id: hedge, kind: minion, at: F3, health: 3, attack: 0, move: 0 }
rulings:
  - question: An AI minion can end nearest in three steps, or less near in five. Which does it take?
    answer: The five steps. The length of the route counts before nearness.
    expect:
      - unit("drone").at = "E4"
names:
  ru:
    A short lane and a long one: Короткая тропа и длинная
    grey: Серые
    drone: Трутень
    blue: Синие
    wall: Стена
    fence: Частокол
    hedge: Изгородь
    An AI minion can end nearest in three steps, or less near in five. Which does it take?: Миньон ИИ может за три шага встать ближе всего или за пять — чуть дальше. Что он выберет?
    The five steps. The length of the route counts before nearness.: Пять шагов. Длина маршрута важнее близости.
