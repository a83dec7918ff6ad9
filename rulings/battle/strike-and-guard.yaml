rules: battle
name: A die that strikes and then guards
map: |
  a a a
entrance: a
objective: conquer
dice:
  - { id: shield, forms: [heavy-weapon], slots: true, faces: [1, 2] }
adventurers:
  - { id: ash, at: B1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [shield] }
enemies:
  - { id: wolf, at: C1, level: 1, health: 4, dice: 1 }
rulings:
  - question: Can one die both deal damage and prevent some?
    answer: Yes, if it is a die that slots. It strikes, and then prevents as much as it showed.
    play:
      - { type: engage, form: heavy-weapon }
      - { type: target, target: wolf }
      - { type: roll, face: 2 }
      - { type: end-turn }
      - { type: roll, face: 2 }
      - { type: prevent, die: shield, value: 2 }
    expect:
      - unit("wolf").hp = 2
      - unit("ash").hp = 8
names:
  ru:
    A die that strikes and then guards: Кубик, который бьёт, а потом защищает
    shield: щит
    ash: Эш
    wolf: Волк
    Can one die both deal damage and prevent some?: Может ли один кубик и нанести урон, и предотвратить его?
    Yes, if it is a die that slots. It strikes, and then prevents as much as it showed.: Да, если он кладётся в ячейку. Он бьёт, а затем предотвращает столько, сколько на нём выпало.
    a: первый
