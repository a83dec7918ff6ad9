rules: battle
name: A pull from a standing enemy
map: |
  a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: spider, at: D1, level: 1, health: 4, dice: 0, targets: 0, skills: [restrain] }
rulings:
  - question: Does restrain pull if its owner has not moved?
    answer: Yes. Its move step counts even if it stays.
    play: [{ type: end-turn }]
    expect:
      - unit("spider").at = "D1"
      - unit("ash").at = "B1"
names:
  ru:
    A pull from a standing enemy: Враг тянет, не сходя с места
    ash: Эш
    spider: Паук
    Does restrain pull if its owner has not moved?: Действует ли притяжение, если его владелец не двигался?
    Yes. Its move step counts even if it stays.: Да. Шаг перемещения засчитывается, даже если он остался на месте.
    a: первый
