# Large enough that an exhaustive search spends its time on states, and not on starting up.
format: 1
rules: battle
name: The long plank
options: { roundLimit: 3 }
map: |
  plank plank plank bank
  plank plank bank bank
entrance: bank
objective: conquer
dice:
  - { id: foil, forms: [light-weapon], faces: [0, 1, 1, 2, 2, 2] }
adventurers:
  - { id: fencer, at: D1, health: 3, stamina: 2, magicka: 0, cooldown: 1, dice: [foil, foil] }
enemies:
  - { id: toll-keeper, level: 1, at: A1, health: 3, dice: 1 }
