# Three units: which of two enemies to fell first.
rules: battle
name: Two footpads
options: { roundLimit: 3 }
map: alley alley alley
entrance: alley
objective: { eliminate: [cutpurse] }
dice: [{ id: cudgel, forms: [heavy-weapon], faces: [0, 1, 1, 2, 2, 2] }]
adventurers: [{ id: watchman, at: B1, health: 4, stamina: 1, magicka: 0, cooldown: 1, dice: [cudgel] }]
enemies:
  - { id: bruiser, level: 1, at: A1, health: 1, dice: 2 }
  - { id: cutpurse, level: 1, at: C1, health: 3, dice: 1 }
