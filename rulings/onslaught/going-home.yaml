rules: onslaught
name: A hero beside its gate
map: |
  . . . . . . .
options: { roundLimit: 2 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: knight, kind: hero, at: B1, health: 4, attack: 1, move: 1 }
      - { id: ram, kind: minion, at: D1, health: 3, attack: 0, move: 0 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: Can a hero that has gone back into its fortress come out again?
    answer: Not in this wave.
    play: [{ type: move-unit, unit: knight }, { type: move, path: [A1] }]
    expect:
      - count(heroes) = 0
      - { journal: moved, units: [knight] }
      - { outcome: unfinished }
names:
  ru:
    A hero beside its gate: Герой у своих ворот
    red: Красные
    knight: Рыцарь
    ram: Таран
    grey: Серые
    reserve: Запасной
    Can a hero that has gone back into its fortress come out again?: Может ли герой, который вернулся в свою крепость, выйти снова?
    Not in this wave.: В этой волне — нет.
