rules: onslaught
name: Two minions in single file
map: |
  . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: snail, kind: minion, at: C1, health: 3, attack: 0, move: 0 }
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 2 }
  - id: grey
    control: ai
    gate: { at: H1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: May a minion displace another minion of its own faction?
    answer: No, unless that one is flying.
    expect:
      - unit("ram").at = "B1"
      - unit("snail").at = "C1"
names:
  ru:
    Two minions in single file: Два миньона гуськом
    red: Красные
    snail: Улитка
    ram: Таран
    grey: Серые
    reserve: Запасной
    May a minion displace another minion of its own faction?: Может ли миньон вытеснить другого миньона своей фракции?
    No, unless that one is flying.: Нет, если только тот не летает.
