# An enemy that punishes attacks: it stings whoever engages it from close by, so the blows must come from afar.
rules: battle
name: The jellyfish
options: { roundLimit: 3 }
map: reef reef reef reef
entrance: reef
objective: conquer
adventurers: [{ id: diver, at: C1, health: 3, stamina: 2, magicka: 0, cooldown: 2, dice: [combat, combat] }]
enemies:
  - id: jellyfish
    level: 1
    at: A1
    health: 5
    dice: 1
    move: 1
    abilities: [{ name: sting, when: engaged, effect: true-damage, to: attacker, range: 1, amount: 2 }]
