# A kinder game: a badly hurt adventurer recovers a little, and fatigue comes a round later.
rules: battle
name: Second wind
options: { fatigueAfter: 6 }
houseRules:
  - name: second wind
    text: A badly hurt adventurer gets their breath back.
    for: adventurers
    when: end-of-turn
    if: self.hp <= self.health / 2
    effect: heal
