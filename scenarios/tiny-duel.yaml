# Small enough to search whole: every decision and every face of every die.
# One fencer, one toll-keeper and three rounds, which can end in any of the four ways.
format: 1
rules: battle
name: The toll plank
description: One fencer, one toll-keeper and three rounds. It is small enough to search whole.
options: { roundLimit: 3 }
map: |
  plank plank bank
entrance: bank
objective: conquer
dice:
  - { id: foil, forms: [light-weapon], faces: [0, 1, 1, 2, 2, 2] }
adventurers:
  - { id: fencer, at: C1, health: 3, stamina: 1, magicka: 0, cooldown: 1, dice: [foil] }
enemies:
  - { id: toll-keeper, level: 1, at: B1, health: 2, dice: 1 }
names:
  ru:
    The toll plank: Мостик с пошлиной
    One fencer, one toll-keeper and three rounds. It is small enough to search whole.: Один фехтовальщик, один мытарь и три раунда. Эту игру можно перебрать целиком.
    foil: рапира
    fencer: Фехтовальщик
    toll-keeper: Мытарь
    plank: мостик
    bank: берег
