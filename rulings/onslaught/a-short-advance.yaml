rules: onslaught
name: Blocked after one step
map: |
  . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: D1, health: 3, attack: 0, move: 2 }
  - id: grey
    control: ai
    gate: { at: H1 }
    units:
      - { id: wall, kind: minion, at: F1, health: 3, attack: 0, move: 0 }
rulings:
  - question: Must a minion use its whole move even if that takes it backwards?
    answer: No. One step with progress beats two without.
    expect:
      - unit("ram").at = "E1"
names:
  ru:
    Blocked after one step: Преграда после первого шага
    red: Красные
    ram: Таран
    grey: Серые
    wall: Стена
    Must a minion use its whole move even if that takes it backwards?: Обязан ли миньон потратить всё движение, даже если оно уведёт его назад?
    No. One step with progress beats two without.: Нет. Один шаг с прогрессом лучше двух без него.
