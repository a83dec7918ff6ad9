# Keeping away, with room to run.
rules: battle
map: hall hall hall hall hall hall hall
entrance: hall
objective: { survive: 3 }
adventurers: [{ id: page, at: D1, health: 4, stamina: 1, magicka: 0, cooldown: 1, dice: [combat] }]
enemies: [{ id: giant, level: 1, at: A1, health: 9, dice: 3, move: 2 }]
