rules: battle
name: A roll of nothing
map: |
  a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: knave, at: B1, level: 1, health: 4, dice: 1, skills: [bladed] }
rulings:
  - question: Does bladed add its 2 to a roll of 0?
    answer: Yes.
    play: [{ type: end-turn }, { type: roll, face: 0 }]
    expect:
      - unit("ash").hp = 6
names:
  ru:
    A roll of nothing: Пустой бросок
    ash: Эш
    knave: Плут
    Does bladed add its 2 to a roll of 0?: Прибавляют ли клинки свои 2 к броску, на котором выпал 0?
    Yes.: Да.
    a: первый
