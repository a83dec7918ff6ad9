rules: onslaught
name: A minion that cannot leave
map: |
  . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: snail, kind: minion, health: 3, attack: 0, move: 0 }
      - { id: ram, kind: minion, health: 3, attack: 0, move: 2 }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: May a unit leave the stack past one that stays on top?
    answer: No. One that stays holds back all beneath it.
    expect:
      - { journal: moved, units: [] }
      - count(minions) = 0
names:
  ru:
    A minion that cannot leave: Миньон, которому не выйти
    red: Красные
    snail: Улитка
    ram: Таран
    grey: Серые
    reserve: Запасной
    May a unit leave the stack past one that stays on top?: Может ли боец выйти из стопки мимо того, кто остался наверху?
    No. One that stays holds back all beneath it.: Нет. Оставшийся задерживает всех, кто под ним.
