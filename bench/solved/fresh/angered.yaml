# An enemy that punishes attacks: each wound adds a die to its blows, so it should be struck only when it may fall.
rules: battle
name: The boar
options: { roundLimit: 4 }
map: wood wood
entrance: wood
objective: conquer
adventurers:
  [{ id: forester, at: B1, health: 5, stamina: 2, magicka: 0, cooldown: 1, dice: [combat, combat] }]
enemies:
  - id: boar
    level: 1
    at: A1
    health: 4
    dice: 0
    stats: { anger: 0 }
    abilities:
      - { name: roused, when: damaged, effect: raise-stat, stat: anger }
      - { name: fury, modify: dice, add: self.anger * 2 }
