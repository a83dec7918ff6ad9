rules: onslaught
name: Opening volley
description: Spires fire before their faction moves, and minions march a hex further in the first round.
flow: [spires, movement, exploration, attack]
houseRules:
  - name: forced march
    text: Minions have 1 more move in the first round.
    for: minions
    modify: move
    if: round = 1
    add: 1
names:
  ru:
    Opening volley: Первый залп
    Spires fire before their faction moves, and minions march a hex further in the first round.: Шпили стреляют до перемещения своей фракции, а миньоны в первом раунде проходят на гекс дальше.
    forced march: марш-бросок
    Minions have 1 more move in the first round.: В первом раунде у миньонов на 1 больше движения.
