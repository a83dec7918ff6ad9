rules: onslaught
name: A blocked lane
map: |
  . . . . . . .
   - - . - - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 0, move: 2 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: wall, kind: minion, at: D1, health: 3, attack: 0, move: 0 }
rulings:
  - question: What may a minion do when no route brings it nearer?
    answer: It may stay, or move to a hex that is just as far from its mark.
    expect:
      - { unit: ram, ends: [C2], mayStay: true }
  - question: May it fall back?
    answer: No. It never ends its move farther away.
    expect:
      - { refused: { type: move, path: [B1] }, rule: move.lateral }
names:
  ru:
    A blocked lane: Тропа перекрыта
    red: Красные
    ram: Таран
    grey: Серые
    wall: Стена
    What may a minion do when no route brings it nearer?: Что может миньон, если ни один маршрут не ведёт ближе?
    It may stay, or move to a hex that is just as far from its mark.: Остаться или перейти на гекс, который так же далёк от его метки.
    May it fall back?: Может ли он отойти назад?
    No. It never ends its move farther away.: Нет. Он никогда не заканчивает перемещение дальше, чем начал.
