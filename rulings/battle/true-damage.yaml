rules: battle
name: An arcane enemy
map: |
  a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], defence: 1 }
enemies:
  - { id: wisp, at: B1, level: 1, health: 4, dice: 1, skills: [arcane] }
rulings:
  - question: Can true damage be prevented, or reduced by Defence?
    answer: Neither. The die stays in its slot.
    play: [{ type: engage, form: defensive }, { type: roll, face: 2 }, { type: roll, face: 2 }]
    expect:
      - unit("ash").hp = 6
      - unit("ash").slots = 1
names:
  ru:
    An arcane enemy: Враг с чарами
    ash: Эш
    wisp: Огонёк
    Can true damage be prevented, or reduced by Defence?: Можно ли предотвратить чистый урон или уменьшить его защитой?
    Neither. The die stays in its slot.: Ни то, ни другое. Кубик остаётся в ячейке.
    a: первый
