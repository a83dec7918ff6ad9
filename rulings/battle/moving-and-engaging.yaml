rules: battle
name: One turn, many orders
map: |
  a a a a a a a
   a - - - - - -
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 2, dice: [combat, combat] }
companions:
  - { id: hound, at: G1, health: 4, dice: 1, move: 0 }
enemies:
  - { id: post, at: A2, level: 1, health: 9, dice: 0, targets: 0 }
rulings:
  - question: May an adventurer move twice?
    answer: Yes, in a turn with no engage.
    play: [{ type: move, path: [B1] }]
    expect:
      - { accepted: { type: move, path: [C1, D1] } }
  - question: May a move be split around an engage?
    answer: No. A move of one step is the whole move.
    play:
      - { type: move, path: [B1] }
      - { type: engage, form: defensive }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 1 }
    expect:
      - { refused: { type: move, path: [C1] }, rule: battle.turn.move }
  - question: May an adventurer move after engaging?
    answer: Yes, once.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: post }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 1 }
    expect:
      - { accepted: { type: move, path: [B1, C1] } }
  - question: May a move pass through a companion?
    answer: No. Friends block as enemies do.
    play: [{ type: correct, unit: hound, at: B1 }]
    expect:
      - { unit: ash, ends: [] }
  - question: What does a second engage in one turn cost?
    answer: 1 light fatigue. The first is free.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: post }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 1 }
      - { type: engage, form: light-weapon }
      - { type: target, target: post }
      - { type: roll, face: 1 }
    expect:
      - unit("ash").lightFatigue = 1
      - unit("post").hp = 7
  - question: May an adventurer roll with no target?
    answer: Yes, for instance in the hope of tenacity.
    play:
      - { type: engage, form: light-weapon }
      - { type: no-target }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: tenacity }
    expect:
      - unit("ash").tenacity = 1
names:
  ru:
    One turn, many orders: Один ход, разный порядок
    ash: Эш
    hound: Гончая
    post: Столб
    May an adventurer move twice?: Может ли персонаж переместиться дважды?
    Yes, in a turn with no engage.: Да, если в этот ход не было схватки.
    May a move be split around an engage?: Можно ли разделить перемещение на части до и после схватки?
    No. A move of one step is the whole move.: Нет. Даже один шаг — это целое перемещение.
    May an adventurer move after engaging?: Может ли персонаж переместиться после схватки?
    Yes, once.: Да, один раз.
    May a move pass through a companion?: Можно ли пройти сквозь компаньона?
    No. Friends block as enemies do.: Нет. Свои загораживают путь так же, как враги.
    What does a second engage in one turn cost?: Чего стоит вторая схватка за один ход?
    1 light fatigue. The first is free.: 1 лёгкой усталости. Первая ничего не стоит.
    May an adventurer roll with no target?: Может ли персонаж бросить кубики без цели?
    Yes, for instance in the hope of tenacity.: Да, например в надежде на упорство.
    a: первый
