rules: onslaught
name: A quick defender
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 3, move: 0, hp: 1 }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: duellist, kind: minion, at: D1, health: 3, attack: 1, move: 0, talents: [quick-counter] }
rulings:
  - question: Does an attacker deal its damage if a quick counter defeats it?
    answer: No.
    expect:
      - unit("ram").hp = 0
      - unit("duellist").hp = 3
names:
  ru:
    A quick defender: Проворный защитник
    red: Красные
    ram: Таран
    blue: Синие
    scout: Разведчик
    duellist: Дуэлянт
    Does an attacker deal its damage if a quick counter defeats it?: Наносит ли атакующий свой урон, если его поверг быстрый ответ?
    No.: Нет.
