rules: battle
name: A blow for a blow
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: B1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat, combat] }
enemies:
  - { id: duellist, at: A1, level: 1, health: 4, dice: 0, targets: 0, skills: [riposte 2] }
  - { id: novice, at: C1, level: 1, health: 1, dice: 0, targets: 0, skills: [riposte 2] }
rulings:
  - question: Does riposte answer every blow?
    answer: No, only the first in a turn.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: duellist }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 1 }
      - { type: engage, form: light-weapon }
      - { type: target, target: duellist }
      - { type: roll, face: 1 }
    expect:
      - unit("ash").hp = 6
  - question: Does it answer the blow that defeats its owner?
    answer: No.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: novice }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 1 }
    expect:
      - unit("ash").hp = 8
names:
  ru:
    A blow for a blow: Удар за удар
    ash: Эш
    duellist: Дуэлянт
    novice: Послушник
    Does riposte answer every blow?: Следует ли ответный удар за каждым ударом?
    No, only the first in a turn.: Нет, только за первым в ходу.
    Does it answer the blow that defeats its owner?: Следует ли он за ударом, который поверг его владельца?
    No.: Нет.
    a: первый
