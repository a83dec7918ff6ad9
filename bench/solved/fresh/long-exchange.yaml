# A long exchange of blows, in which the dice matter far more than any one choice.
rules: battle
name: The quarterstaves
options: { roundLimit: 8, fatigueAfter: 6 }
map: ring ring
entrance: ring
objective: conquer
dice: [{ id: staff, forms: [heavy-weapon], faces: [0, 1, 1, 1, 2, 2] }]
adventurers: [{ id: miller, at: B1, health: 7, stamina: 1, magicka: 0, cooldown: 1, dice: [staff] }]
enemies: [{ id: drover, level: 1, at: A1, health: 7, dice: 1 }]
