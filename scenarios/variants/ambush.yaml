# A harder game: the enemies act first in every round, and their first blow on anyone hits harder.
rules: battle
name: Ambush
flow: [enemies, adventurers, companions]
houseRules:
  - name: caught off guard
    text: An enemy deals 1 more damage to a unit that is still unhurt.
    for: enemies
    modify: damage-dealt
    if: other.hp = other.health
    add: 1
