rules: battle
name: A second chance
map: |
  a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: wolf, at: B1, level: 1, health: 4, dice: 1, skills: [aggressive] }
rulings:
  - question: Does an aggressive enemy reroll a die that misses twice?
    answer: No. Each miss is rolled again once.
    play: [{ type: end-turn }, { type: roll, face: 0 }, { type: roll, face: 0 }]
    expect:
      - unit("ash").hp = 8
      - { asked: retreat }
names:
  ru:
    A second chance: Вторая попытка
    ash: Эш
    wolf: Волк
    Does an aggressive enemy reroll a die that misses twice?: Перебрасывает ли враг с напором кубик, который промахнулся дважды?
    No. Each miss is rolled again once.: Нет. Каждый промах перебрасывается один раз.
    a: первый
