rules: battle
name: A ghost and a hound
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
companions:
  - { id: hound, at: C1, health: 4, dice: 1, move: 0 }
enemies:
  - { id: ghost, at: B1, level: 1, health: 4, dice: 0, targets: 0, skills: [ethereal] }
rulings:
  - question: Does ethereal reduce a companion’s damage too?
    answer: No, only an adventurer’s. Each rolls 2 here, and together they deal 3.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: ghost }
      - { type: roll, face: 2 }
      - { type: target, target: ghost }
      - { type: roll, face: 2 }
    expect:
      - unit("ghost").hp = 1
names:
  ru:
    A ghost and a hound: Призрак и гончая
    ash: Эш
    hound: Гончая
    ghost: Призрак
    Does ethereal reduce a companion’s damage too?: Уменьшает ли бесплотность и урон компаньона?
    No, only an adventurer’s. Each rolls 2 here, and together they deal 3.: Нет, только урон персонажа. Здесь у каждого выпадает 2, и вместе они наносят 3.
    a: первый
