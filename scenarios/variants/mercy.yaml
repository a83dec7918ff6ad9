# An unhurt adventurer is shielded from the worst of a blow.
rules: battle
name: Mercy
houseRules:
  - name: mercy
    text: The first blow takes no more than half of an adventurer’s health.
    for: adventurers
    modify: damage-taken
    if: self.hp = self.health
    atMost: self.health / 2
