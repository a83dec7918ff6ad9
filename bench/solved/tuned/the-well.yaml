# House rules: the enemy acts first, and a pit lies before the place to hold.
rules: battle
options: { roundLimit: 3 }
map: r r r r r
entrance: r
flow: [enemies, adventurers, companions]
endings: [{ name: held, if: round >= 3 and any(adventurers on E1), outcome: victory }]
houseRules: [{ name: pit, when: entering, hexes: [D1], effect: damage, to: entrant, amount: 1 }]
adventurers: [{ id: hero, at: C1, health: 5, stamina: 1, magicka: 0, cooldown: 1, dice: [combat] }]
enemies: [{ id: ogre, level: 1, at: A1, health: 4, dice: 2, move: 1 }]
