# An enemy that punishes attacks: every wound is paid back, so only a strong blow is worth it.
rules: battle
name: The wasps' nest
options: { roundLimit: 4 }
map: barn barn barn barn
entrance: barn
objective: conquer
adventurers:
  [{ id: thatcher, at: D1, health: 5, stamina: 2, magicka: 0, cooldown: 1, dice: [combat, combat] }]
enemies:
  - id: nest
    level: 1
    at: A1
    health: 4
    dice: 1
    move: 0
    abilities: [{ name: swarm, when: damaged, effect: true-damage, to: attacker, amount: 2 }]
