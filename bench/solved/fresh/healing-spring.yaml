# House rules: a hex that heals, and an enemy whose hide only a big blow gets through.
rules: battle
name: The spring
options: { roundLimit: 4 }
map: cave cave cave
entrance: cave
objective: conquer
dice: [{ id: maul, forms: [heavy-weapon], faces: [0, 1, 2, 2, 3, 3] }]
houseRules:
  - { name: spring, for: adventurers on C1, when: end-of-turn, effect: heal, amount: 2 }
  - { name: thick hide, for: enemies, modify: damage-taken, add: -1 }
adventurers: [{ id: mason, at: B1, health: 4, stamina: 1, magicka: 0, cooldown: 1, dice: [maul] }]
enemies: [{ id: troll, level: 1, at: A1, health: 3, dice: 2 }]
