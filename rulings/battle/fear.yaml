rules: battle
name: A frightened enemy
map: |
  a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - id: knave
    at: B1
    level: 1
    health: 4
    dice: 1
    skills: [bladed]
    statuses: [fear]
    abilities: [{ name: venom, when: after-engage, effect: bane, to: targets }]
rulings:
  - question: Does fear switch off an enemy’s own abilities as well as its skills?
    answer: No, only its skills. Bladed adds nothing, but the venom works.
    play: [{ type: end-turn }, { type: roll, face: 1 }]
    expect:
      - unit("ash").hp = 7
      - unit("ash") has "bane"
names:
  ru:
    A frightened enemy: Напуганный враг
    ash: Эш
    knave: Плут
    venom: яд
    Does fear switch off an enemy’s own abilities as well as its skills?: Отключает ли страх собственные способности врага вместе с навыками?
    No, only its skills. Bladed adds nothing, but the venom works.: Нет, только навыки. Клинки ничего не прибавляют, а яд действует.
    a: первый
