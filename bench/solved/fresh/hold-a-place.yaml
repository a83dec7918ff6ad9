# House rules: swamp, a flow and an ending of the designer's own.
rules: battle
name: The beacon
options: { roundLimit: 4 }
map: hill heath swamp heath heath
entrance: heath
stepCosts: { swamp: 2 }
flow: [enemies, adventurers]
endings: [{ name: the beacon is lit, if: round >= 4 and any(adventurers on A1), outcome: victory }]
adventurers: [{ id: runner, at: D1, health: 3, stamina: 2, magicka: 0, cooldown: 1, dice: [] }]
enemies: [{ id: archer, level: 1, at: E1, health: 3, dice: 2, move: 1, range: 2 }]
