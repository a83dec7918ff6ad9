# Keeping away: the courier cannot win a fight, and has room to run round the pond.
rules: battle
name: Round the pond
map: |
  yard yard yard yard yard
   yard  -    -    -   yard
  yard yard yard yard yard
entrance: yard
objective: { survive: 4 }
adventurers: [{ id: courier, at: E1, health: 4, stamina: 1, magicka: 0, cooldown: 1, dice: [] }]
enemies:
  - { id: mastiff, level: 1, at: A1, health: 6, dice: 2, move: 2 }
  - { id: terrier, level: 1, at: A3, health: 6, dice: 1, move: 1 }
