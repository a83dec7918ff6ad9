# Spires fire before their faction moves, and minions march a hex further in the first round.
rules: onslaught
name: Opening volley
flow: [spires, movement, exploration, attack]
houseRules:
  - name: forced march
    text: Minions have 1 more move in the first round.
    for: minions
    modify: move
    if: round = 1
    add: 1
