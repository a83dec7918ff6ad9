rules: battle
name: Taking more than it can hold
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: leech, at: B1, level: 1, health: 4, dice: 0, targets: 0, skills: [siphon] }
  - { id: witch, at: C1, level: 1, health: 4, dice: 0, targets: 0, quest: true }
rulings:
  - question: Can siphon take its owner past its Health, and does it drain a quest enemy?
    answer: It can pass Health. A quest enemy loses nothing.
    play: [{ type: end-turn }]
    expect:
      - unit("leech").hp = 5
      - unit("ash").hp = 7
      - unit("witch").hp = 4
names:
  ru:
    Taking more than it can hold: Больше, чем можно вместить
    ash: Эш
    leech: Пиявка
    witch: Ведьма
    Can siphon take its owner past its Health, and does it drain a quest enemy?: Может ли вытягивание поднять ОЗ владельца выше полного здоровья и действует ли оно на сюжетного врага?
    It can pass Health. A quest enemy loses nothing.: Выше полного здоровья — может. Сюжетный враг ничего не теряет.
    a: первый
