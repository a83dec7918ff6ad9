rules: battle
name: Mercy
description: An unhurt adventurer is shielded from the worst of a blow.
houseRules:
  - name: mercy
    text: The first blow takes no more than half of an adventurer’s health.
    for: adventurers
    modify: damage-taken
    if: self.hp = self.health
    atMost: self.health / 2
names:
  ru:
    An unhurt adventurer is shielded from the worst of a blow.: Невредимый персонаж защищён от слишком сильного удара.
    mercy: пощада
    The first blow takes no more than half of an adventurer’s health.: Первый удар отнимает у персонажа не больше половины здоровья.
