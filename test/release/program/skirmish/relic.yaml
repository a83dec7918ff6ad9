# Two sides fight over a relic. Play it with --rules examples/skirmish/rules.ts
rules: skirmish
name: The relic
options: { goal: 3 }
map: |
  yard yard yard yard yard
   yard  -   yard yard yard
  yard yard yard yard yard
   yard yard yard  -   yard
  yard yard yard yard yard
relic: C3
units:
  - { id: pikeman, side: sun, at: A1, health: 4, move: 2, dice: 2 }
  - id: herbalist
    side: sun
    at: A5
    health: 3
    move: 2
    dice: 1
    abilities:
      - { name: poultice, when: activation, effect: heal, to: side, range: 1, pick: true, uses: 2, may: true }
  - { id: reaver, side: moon, at: E1, health: 4, move: 2, dice: 2 }
  - id: bramble
    side: moon
    at: E5
    health: 4
    move: 1
    dice: 1
    abilities:
      - { name: thorns, when: damaged, effect: damage, to: attacker }
