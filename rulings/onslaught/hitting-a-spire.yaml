rules: onslaught
name: Two spires to batter
map: |
  . . . . . . . . .
   - - . - - . - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 5, move: 0 }
      - { id: imp, kind: minion, at: F1, health: 3, attack: 1, move: 0 }
  - id: grey
    control: ai
    gate: { at: I1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
    spires:
      - { id: tower, at: C2, upgrades: [range, range, range] }
      - { id: keep, at: F2, upgrades: [range, fortification] }
rulings:
  - question: Does a big hit take several upgrades off a spire?
    answer: No. One hit takes one at most.
    play: [{ type: attack, unit: ram }]
    expect:
      - unit("tower").upgrades = 2
  - question: Does a hit of 1 remove a fortification?
    answer: No. That takes 2, but the minion must attack all the same.
    play: [{ type: attack, unit: ram }]
    expect:
      - { journal: attacked, units: [ram, imp] }
      - unit("keep").upgrades = 2
names:
  ru:
    Two spires to batter: Два шпиля под ударом
    red: Красные
    ram: Таран
    imp: Бес
    grey: Серые
    reserve: Запасной
    tower: Башня
    keep: Донжон
    Does a big hit take several upgrades off a spire?: Снимает ли сильный удар со шпиля несколько улучшений?
    No. One hit takes one at most.: Нет. Один удар снимает не больше одного.
    Does a hit of 1 remove a fortification?: Снимает ли удар силой 1 укрепление?
    No. That takes 2, but the minion must attack all the same.: Нет. Для этого нужно 2, но атаковать миньон всё равно обязан.
