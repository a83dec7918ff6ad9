rules: onslaught
name: A splash spire
map: |
  . . . . . . .
   - - - . - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: D1, health: 3, attack: 0, move: 0 }
      - { id: ox, kind: minion, at: C1, health: 3, attack: 0, move: 0 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
    spires:
      - { id: mortar, at: D2, upgrades: [attack], talents: [splash] }
rulings:
  - question: Does a splash spire that rolls 0 still splash?
    answer: Yes. The target takes nothing, and its neighbours take 1.
    play: [{ type: roll, face: 0 }]
    expect:
      - unit("ram").hp = 3
      - unit("ox").hp = 2
names:
  ru:
    A splash spire: Шпиль с ударом по площади
    red: Красные
    ram: Таран
    ox: Вол
    grey: Серые
    reserve: Запасной
    mortar: Мортира
    Does a splash spire that rolls 0 still splash?: Срабатывает ли удар по площади, если у шпиля выпал 0?
    Yes. The target takes nothing, and its neighbours take 1.: Да. Цель не получает ничего, а её соседи получают по 1.
