rules: battle
name: Second wind
description: A badly hurt adventurer recovers a little, and fatigue comes a round later.
options: { fatigueAfter: 6 }
houseRules:
  - name: second wind
    text: A badly hurt adventurer gets their breath back.
    for: adventurers
    when: end-of-turn
    if: self.hp <= self.health / 2
    effect: heal
names:
  ru:
    A badly hurt adventurer recovers a little, and fatigue comes a round later.: Тяжело раненный персонаж немного лечится, а усталость наступает на раунд позже.
    second wind: второе дыхание
    A badly hurt adventurer gets their breath back.: Тяжело раненный персонаж переводит дух.
