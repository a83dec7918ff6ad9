# Blocking a lane, where the blocker takes the blows.
rules: battle
map: r r r r r r
entrance: r
objective: { survive: 3 }
adventurers: [{ id: hero, at: E1, health: 4, stamina: 2, magicka: 0, cooldown: 1, dice: [combat] }]
enemies: [{ id: ram, level: 1, at: A1, health: 9, dice: 2, move: 2, mark: F1 }]
