rules: battle
name: A guard is knocked aside
map: |
  a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: brute, at: B1, level: 1, health: 4, dice: 1, skills: [disrupt] }
rulings:
  - question: May the die that disrupt takes from a slot first prevent that attack?
    answer: No. It goes to the track before the roll.
    play: [{ type: engage, form: defensive }, { type: roll, face: 2 }, { type: roll, face: 2 }]
    expect:
      - unit("ash").hp = 6
      - unit("ash").slots = 0
names:
  ru:
    A guard is knocked aside: Оборона сбита
    ash: Эш
    brute: Громила
    May the die that disrupt takes from a slot first prevent that attack?: Может ли кубик, который срыв забирает из ячейки, сначала предотвратить урон от этой атаки?
    No. It goes to the track before the roll.: Нет. Он уходит на шкалу до броска.
    a: первый
