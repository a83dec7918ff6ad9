# An enemy that punishes attacks.
rules: battle
options: { roundLimit: 3 }
map: r r r
entrance: r
objective: conquer
adventurers: [{ id: hero, at: C1, health: 4, stamina: 2, magicka: 0, cooldown: 2, dice: [combat, combat] }]
enemies:
  [
    {
      id: duelist,
      level: 1,
      at: A1,
      health: 4,
      dice: 1,
      move: 1,
      abilities: [{ name: thorns, when: damaged, effect: damage, to: attacker }],
    },
  ]
