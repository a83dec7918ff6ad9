rules: battle
name: Ambush
description: The enemies act first in every round, and their first blow on anyone hits harder.
flow: [enemies, adventurers, companions]
houseRules:
  - name: caught off guard
    text: An enemy deals 1 more damage to a unit that is still unhurt.
    for: enemies
    modify: damage-dealt
    if: other.hp = other.health
    add: 1
names:
  ru:
    Ambush: Засада
    The enemies act first in every round, and their first blow on anyone hits harder.: Враги ходят первыми в каждом раунде, и их первый удар по любому бойцу сильнее.
    caught off guard: врасплох
    An enemy deals 1 more damage to a unit that is still unhurt.: Враг наносит на 1 урон больше бойцу, который ещё не ранен.
