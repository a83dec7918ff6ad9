# Claims alone, which change no rule: what a designer may expect of any battle.
rules: battle
name: Fair fight
claims:
  - { name: nobody falls in round 1, always: round != 1 or count(adventurers) = partySize }
  - { name: it can be won on the last HP, possible: count(enemies) = 0 and any(adventurers where it.hp = 1) }
