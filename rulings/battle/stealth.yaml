rules: battle
name: A hidden adventurer
map: |
  a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], track: [stealth] }
enemies:
  - { id: archer, at: C1, level: 1, health: 4, dice: 1, range: 2, move: 0 }
rulings:
  - question: Can an enemy shoot at a unit with stealth?
    answer: No. Only those who began the turn next to it may target it.
    play: [{ type: end-turn }]
    expect:
      - { journal: attacked, units: [] }
      - { asked: retreat }
names:
  ru:
    A hidden adventurer: Персонаж в укрытии
    ash: Эш
    archer: Лучник
    Can an enemy shoot at a unit with stealth?: Может ли враг стрелять в бойца со скрытностью?
    No. Only those who began the turn next to it may target it.: Нет. Выбрать его целью может только тот, кто начал ход рядом с ним.
    a: первый
