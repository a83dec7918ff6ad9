rules: battle
name: Out of reach as the turn began
map: |
  a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: wisp, at: C1, level: 1, health: 4, dice: 0, targets: 0, skills: [elusive] }
rulings:
  - question: Can an adventurer step up to an elusive enemy and hurt it in the same turn?
    answer: No. It must begin the turn next to it.
    play:
      - { type: move, path: [B1] }
      - { type: engage, form: light-weapon }
      - { type: target, target: wisp }
      - { type: roll, face: 2 }
    expect:
      - unit("wisp").hp = 4
  - question: Can it do so in its next turn?
    answer: Yes.
    play:
      - { type: move, path: [B1] }
      - { type: end-turn }
      - { type: fight-on }
      - { type: engage, form: light-weapon }
      - { type: target, target: wisp }
      - { type: roll, face: 2 }
    expect:
      - unit("wisp").hp = 2
names:
  ru:
    Out of reach as the turn began: В начале хода не достать
    ash: Эш
    wisp: Огонёк
    Can an adventurer step up to an elusive enemy and hurt it in the same turn?: Может ли персонаж подойти к неуловимому врагу и ранить его в тот же ход?
    No. It must begin the turn next to it.: Нет. Он должен начать ход рядом с ним.
    Can it do so in its next turn?: Может ли он сделать это в свой следующий ход?
    Yes.: Да.
    a: первый
