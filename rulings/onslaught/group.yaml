rules: onslaught
name: Two minions in a group
map: |
  . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 5, move: 0 }
  - id: blue
    control: player
    gate: { at: H1 }
    units:
      - { id: scout, kind: hero, at: G1, health: 4, attack: 0, move: 1 }
      - id: front
        kind: minion
        at: D1
        health: 1
        attack: 1
        move: 0
        group: [{ id: back, health: 3, attack: 1, move: 0 }]
rulings:
  - question: Does surplus damage go on to the next minion of a group?
    answer: No. That one takes the place of the fallen minion unhurt.
    expect:
      - unit("front").hp = 0
      - unit("back").hp = 3
      - unit("back").at = "D1"
  - question: Does it retaliate for that attack?
    answer: No.
    expect:
      - { journal: damaged, units: [front] }
names:
  ru:
    Two minions in a group: Два миньона в группе
    red: Красные
    ram: Таран
    blue: Синие
    scout: Разведчик
    front: Передний
    back: Задний
    Does surplus damage go on to the next minion of a group?: Переходит ли лишний урон на следующего миньона в группе?
    No. That one takes the place of the fallen minion unhurt.: Нет. Тот занимает место павшего невредимым.
    Does it retaliate for that attack?: Отвечает ли он на эту атаку?
    No.: Нет.
