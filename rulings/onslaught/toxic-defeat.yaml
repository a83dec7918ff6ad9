rules: onslaught
name: Too weak to pass
map: |
  . . . . . . . . .
   - - . - - - - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 3, hp: 1 }
  - id: grey
    control: ai
    gate: { at: I1 }
    units:
      - { id: toad, kind: minion, at: C2, health: 3, attack: 0, move: 0, talents: [toxic] }
rulings:
  - question: May a minion refuse a route that will defeat it?
    answer: No. Such effects have no bearing on which routes are legal, and it falls on the way.
    expect:
      - unit("ram").hp = 0
      - { journal: damaged, units: [ram] }
names:
  ru:
    Too weak to pass: Слишком слаб, чтобы пройти
    red: Красные
    ram: Таран
    grey: Серые
    toad: Жаба
    May a minion refuse a route that will defeat it?: Может ли миньон отказаться от маршрута, на котором погибнет?
    No. Such effects have no bearing on which routes are legal, and it falls on the way.: Нет. Такие эффекты не влияют на то, какие маршруты разрешены, и он гибнет по дороге.
