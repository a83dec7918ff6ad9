rules: onslaught
name: In range of a snare
map: |
  . . . . . . . . .
   - . - - - - - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 3 }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
    spires:
      - { id: web, at: B2, upgrades: [fortification], talents: [snare] }
rulings:
  - question: Does a snared minion get its move back by stepping out of range?
    answer: No. Where it starts is what counts.
    expect:
      - unit("ram").at = "C1"
names:
  ru:
    In range of a snare: В пределах силков
    red: Красные
    ram: Таран
    blue: Синие
    scout: Разведчик
    web: Паутина
    Does a snared minion get its move back by stepping out of range?: Вернёт ли себе движение миньон в силках, если выйдет из их дальности?
    No. Where it starts is what counts.: Нет. Важно, где он начинает.
