rules: battle
name: No way through
map: |
  a a a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: post, at: B1, level: 1, health: 4, dice: 0, targets: 0 }
  - { id: wolf, at: G1, level: 5, health: 4, dice: 1, move: 9 }
rulings:
  - question: What does an enemy do if it can reach no hex from which to strike?
    answer: It comes as near as it can.
    expect:
      - { unit: wolf, ends: [C1] }
names:
  ru:
    No way through: Не пройти
    ash: Эш
    post: Столб
    wolf: Волк
    What does an enemy do if it can reach no hex from which to strike?: Что делает враг, если ему не дойти ни до одного гекса, с которого можно ударить?
    It comes as near as it can.: Подходит как можно ближе.
    a: первый
