rules: onslaught
name: What a route may cross
map: |
  . . . . . . .
   - . . . . - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 3 }
      - { id: snail, kind: minion, at: D1, health: 3, attack: 0, move: 0 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: May a minion walk through a minion of its own faction?
    answer: No. An occupied hex is closed to it.
    expect:
      - { refused: { type: move, path: [C1, D1, E1] }, rule: move.occupied }
  - question: May it step back and forth to use up its move?
    answer: No. A route never enters a hex twice.
    expect:
      - { refused: { type: move, path: [C1, B2, C1] }, rule: move.no-repeat }
  - question: May it wander to use up its move?
    answer: Yes, as long as it ends nearer than it began.
    expect:
      - { accepted: { type: move, path: [B2, C2, C1] } }
names:
  ru:
    What a route may cross: Где может пройти маршрут
    red: Красные
    ram: Таран
    snail: Улитка
    grey: Серые
    reserve: Запасной
    May a minion walk through a minion of its own faction?: Может ли миньон пройти сквозь миньона своей фракции?
    No. An occupied hex is closed to it.: Нет. Занятый гекс для него закрыт.
    May it step back and forth to use up its move?: Может ли он шагать туда и обратно, чтобы потратить движение?
    No. A route never enters a hex twice.: Нет. Маршрут не заходит на один гекс дважды.
    May it wander to use up its move?: Может ли он петлять, чтобы потратить движение?
    Yes, as long as it ends nearer than it began.: Да, если в итоге встанет ближе, чем начинал.
