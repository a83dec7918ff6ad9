# Blocking a lane: the cart loses the battle if it reaches the gate, and cannot pass a unit in the defile.
rules: battle
name: The defile
map: |
  road road road road road
   road  -    -    -   road
entrance: road
objective: { survive: 3 }
adventurers: [{ id: guard, at: E2, health: 3, stamina: 2, magicka: 0, cooldown: 1, dice: [combat] }]
enemies: [{ id: cart, level: 1, at: A2, health: 8, dice: 2, move: 2, mark: E1 }]
