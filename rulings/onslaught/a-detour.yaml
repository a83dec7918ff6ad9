rules: onslaught
name: A long way or a short one
map: |
  . . . . . . .
   - - - . - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 3 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: wall, kind: minion, at: E1, health: 3, attack: 0, move: 0 }
rulings:
  - question: A minion can gain two hexes in two steps, or one hex in three. Which must it take?
    answer: The three steps. The length of the route counts before the ground gained.
    expect:
      - unit("ram").at = "D2"
names:
  ru:
    A long way or a short one: Длинный путь или короткий
    red: Красные
    ram: Таран
    grey: Серые
    wall: Стена
    A minion can gain two hexes in two steps, or one hex in three. Which must it take?: Миньон может приблизиться на два гекса за два шага или на один за три. Что он обязан выбрать?
    The three steps. The length of the route counts before the ground gained.: Три шага. Длина маршрута важнее того, насколько он приближает.
