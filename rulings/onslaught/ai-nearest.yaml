rules: onslaught
name: The AI in the open
map: |
  . . . . . .
   - . . . - -
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: drone, kind: minion, at: B1, health: 3, attack: 0, move: 2 }
  - id: blue
    control: player
    gate: { at: F1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: May the player steer an AI minion to a hex that is not the nearest to its mark?
    answer: No. Of its longest routes it takes one that ends nearest.
    expect:
      - unit("drone").at = "D1"
names:
  ru:
    The AI in the open: ИИ на открытой местности
    grey: Серые
    drone: Трутень
    blue: Синие
    reserve: Запасной
    May the player steer an AI minion to a hex that is not the nearest to its mark?: Может ли игрок направить миньона ИИ на гекс, не ближайший к его метке?
    No. Of its longest routes it takes one that ends nearest.: Нет. Из самых длинных маршрутов он выбирает тот, что кончается ближе всего.
