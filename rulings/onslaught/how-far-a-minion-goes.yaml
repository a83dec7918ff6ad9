rules: onslaught
name: Open ground
map: |
  . . . . . .
   - . . . - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 2 }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: May a player’s minion stop short, or stay?
    answer: No. It must make progress, and spend as many steps as it can in doing so.
    expect:
      - { refused: { type: move, path: [C1] }, rule: move.full }
      - { refused: { type: stay }, rule: move.full }
  - question: Must it end as near its mark as it can?
    answer: No. Any route of full length with progress will do, even one that gains a single hex.
    expect:
      - { unit: ram, ends: [C1, D1, C2], mayStay: false }
names:
  ru:
    Open ground: Открытая местность
    red: Красные
    ram: Таран
    grey: Серые
    reserve: Запасной
    May a player’s minion stop short, or stay?: Может ли миньон игрока остановиться раньше или остаться на месте?
    No. It must make progress, and spend as many steps as it can in doing so.: Нет. Он обязан продвинуться и сделать при этом как можно больше шагов.
    Must it end as near its mark as it can?: Обязан ли он встать как можно ближе к своей метке?
    No. Any route of full length with progress will do, even one that gains a single hex.: Нет. Годится любой маршрут полной длины с прогрессом, даже если он приближает всего на один гекс.
