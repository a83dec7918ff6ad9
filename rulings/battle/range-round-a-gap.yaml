rules: battle
name: Across a chasm
map: |
  a - a
   a a -
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: across, at: C1, level: 1, health: 4, dice: 0, targets: 0 }
  - { id: round, at: B2, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Is range counted straight across a gap in the map?
    answer: No. It is counted round the gap, so the far side is 3 steps away and out of a range of 2.
    play: [{ type: engage, form: ranged }]
    expect:
      - { targets: [round] }
names:
  ru:
    Across a chasm: Через пропасть
    ash: Эш
    across: Напротив
    round: За углом
    Is range counted straight across a gap in the map?: Считается ли дальность напрямую через пропуск в карте?
    No. It is counted round the gap, so the far side is 3 steps away and out of a range of 2.: Нет. Её считают в обход, поэтому до другой стороны 3 шага, и дальности 2 не хватает.
    a: первый
