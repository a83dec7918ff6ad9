rules: battle
name: Three ways to shrug off a blow
map: |
  a a a
   a a -
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: B1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat, combat] }
enemies:
  - { id: golem, at: A1, level: 3, health: 4, dice: 0, targets: 0, skills: [stalwart] }
  - { id: shade, at: C1, level: 2, health: 3, dice: 0, targets: 0, skills: [divert] }
  - { id: fox, at: B2, level: 1, health: 4, dice: 0, targets: 0, skills: [dodge] }
rulings:
  - question: Does a stalwart enemy lose 1 HP to each blow, or 1 in the whole turn?
    answer: 1 in the whole turn.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: golem }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 2 }
      - { type: engage, form: light-weapon }
      - { type: target, target: golem }
      - { type: roll, face: 2 }
    expect:
      - unit("golem").hp = 3
  - question: Can one blow defeat an enemy with divert that has 3 HP?
    answer: No. It is left with 1, and its last HP takes a blow of its own.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: shade }
      - { type: take-dice, die: combat, count: 2 }
      - { type: roll, face: 2 }
      - { type: roll, face: 2 }
    expect:
      - unit("shade").hp = 1
  - question: Does a tenacity face count against the attacker of an enemy with dodge?
    answer: Yes. It dealt no damage, so the engage deals 1 less.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: fox }
      - { type: take-dice, die: combat, count: 2 }
      - { type: roll, face: 2 }
      - { type: roll, face: tenacity }
    expect:
      - unit("fox").hp = 3
names:
  ru:
    Three ways to shrug off a blow: Три способа выдержать удар
    ash: Эш
    golem: Голем
    shade: Тень
    fox: Лис
    Does a stalwart enemy lose 1 HP to each blow, or 1 in the whole turn?: Враг со стойкостью теряет 1 ОЗ от каждого удара или 1 за весь ход?
    1 in the whole turn.: 1 за весь ход.
    Can one blow defeat an enemy with divert that has 3 HP?: Можно ли одним ударом повергнуть врага с отводом, у которого 3 ОЗ?
    No. It is left with 1, and its last HP takes a blow of its own.: Нет. У него останется 1, и на последнее ОЗ нужен отдельный удар.
    Does a tenacity face count against the attacker of an enemy with dodge?: Идёт ли грань упорства во вред тому, кто атакует врага с уклонением?
    Yes. It dealt no damage, so the engage deals 1 less.: Да. Она не нанесла урона, поэтому схватка наносит на 1 меньше.
    a: первый
