# An enemy that punishes attacks: each wound costs the attacker as much, so it may be better to wait.
rules: battle
name: The hedgehog
map: lane lane lane
entrance: lane
objective: { survive: 3 }
adventurers: [{ id: poacher, at: C1, health: 4, stamina: 2, magicka: 0, cooldown: 2, dice: [combat] }]
enemies:
  - id: hedgehog
    level: 1
    at: A1
    health: 4
    dice: 2
    move: 1
    abilities: [{ name: spines, when: damaged, effect: damage, to: attacker }]
