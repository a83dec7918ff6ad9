# Small enough to search whole: every decision and every face of every die.
# One fencer, one toll-keeper and two rounds, which can end in any of the four ways.
format: 1
rules: battle
name: The toll plank
options: { roundLimit: 2 }
map: |
  plank plank bank
entrance: bank
objective: conquer
dice:
  - { id: foil, forms: [light-weapon, defensive], faces: [0, 1, 1, 1, 2, 2] }
adventurers:
  - { id: fencer, at: C1, health: 2, stamina: 1, magicka: 0, cooldown: 1, dice: [foil] }
enemies:
  - { id: toll-keeper, level: 1, at: A1, health: 3, dice: 1 }
