rules: battle
name: A long way to go
map: |
  a a a a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: boar, at: F1, level: 1, health: 4, dice: 1, skills: [rush] }
rulings:
  - question: May an enemy with rush engage after its second move?
    answer: No. The second move takes the place of its engage.
    play: [{ type: end-turn }]
    expect:
      - unit("boar").at = "B1"
      - { asked: retreat }
names:
  ru:
    A long way to go: Долгий путь
    ash: Эш
    boar: Кабан
    May an enemy with rush engage after its second move?: Может ли враг с рывком вступить в схватку после второго перемещения?
    No. The second move takes the place of its engage.: Нет. Второе перемещение заменяет ему схватку.
    a: первый
