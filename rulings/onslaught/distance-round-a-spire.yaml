rules: onslaught
name: A spire in the lane
map: |
  . . . . . .
   - . . . - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 1 }
    spires:
      - { id: tower, at: D1, upgrades: [fortification] }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: Is the distance to the mark counted through a spire?
    answer: No, round it. Both ways round are equally long, so each first step is progress.
    expect:
      - { unit: ram, ends: [B2, C1] }
names:
  ru:
    A spire in the lane: Шпиль на тропе
    red: Красные
    ram: Таран
    tower: Башня
    grey: Серые
    reserve: Запасной
    Is the distance to the mark counted through a spire?: Считается ли расстояние до метки сквозь шпиль?
    No, round it. Both ways round are equally long, so each first step is progress.: Нет, в обход. Оба обхода одинаковой длины, поэтому любой первый шаг даёт прогресс.
