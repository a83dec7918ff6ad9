rules: battle
name: A blind enemy
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], hp: 2 }
enemies:
  - { id: wolf, at: B1, level: 1, health: 4, dice: 1, statuses: [blind] }
  - { id: ogre, at: C1, level: 5, health: 9, dice: 0, targets: 0 }
rulings:
  - question: Can a blind enemy strike its own ally?
    answer: Yes. It must strike its strongest neighbour, and then sheds the status.
    play: [{ type: end-turn }, { type: roll, face: 1 }]
    expect:
      - unit("ogre").hp = 8
      - unit("ash").hp = 2
      - not (unit("wolf") has "blind")
names:
  ru:
    A blind enemy: Ослеплённый враг
    ash: Эш
    wolf: Волк
    ogre: Огр
    Can a blind enemy strike its own ally?: Может ли ослеплённый враг ударить своего союзника?
    Yes. It must strike its strongest neighbour, and then sheds the status.: Да. Он обязан ударить сильнейшего соседа, после чего состояние снимается.
    a: первый
