rules: battle
name: Shields on both sides
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat, combat], defence: 1 }
enemies:
  - { id: wolf, at: B1, level: 1, health: 6, dice: 2, defence: 1 }
rulings:
  - question: Does Defence come off each die, or off the total?
    answer: Off the total, once.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: wolf }
      - { type: take-dice, die: combat, count: 2 }
      - { type: roll, face: 2 }
      - { type: roll, face: 2 }
    expect:
      - unit("wolf").hp = 3
  - question: Does a defensive die add to Defence against an attack?
    answer: Yes. Its owner may spend it, and Defence comes off what is left.
    play:
      - { type: engage, form: defensive }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 2 }
      - { type: end-turn }
      - { type: roll, face: 2 }
      - { type: roll, face: 2 }
      - { type: prevent, die: combat, value: 2 }
    expect:
      - unit("ash").hp = 7
  - question: Must a die in an active slot be spent on the first attack?
    answer: No. Its owner may take the hit and keep the die.
    play:
      - { type: engage, form: defensive }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 2 }
      - { type: end-turn }
      - { type: roll, face: 2 }
      - { type: roll, face: 2 }
      - { type: take-hit }
    expect:
      - unit("ash").hp = 5
      - unit("ash").slots = 1
names:
  ru:
    Shields on both sides: Щиты с обеих сторон
    ash: Эш
    wolf: Волк
    Does Defence come off each die, or off the total?: Защита вычитается из каждого кубика или из суммы?
    Off the total, once.: Из суммы, один раз.
    Does a defensive die add to Defence against an attack?: Складывается ли кубик обороны с защитой против атаки?
    Yes. Its owner may spend it, and Defence comes off what is left.: Да. Владелец может его потратить, а защита вычитается из остатка.
    Must a die in an active slot be spent on the first attack?: Обязательно ли тратить кубик из активной ячейки на первую же атаку?
    No. Its owner may take the hit and keep the die.: Нет. Владелец может принять удар и сохранить кубик.
    a: первый
