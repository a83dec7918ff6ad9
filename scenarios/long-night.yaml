# Last until dawn. From round 6 fatigue wears the party down, and only the lamp-keeper's
# "trim the wick", which lowers the round counter, buys a rest. The shade quickens as the counter climbs.
format: 1
rules: battle
name: The long night
description: Last until dawn, while fatigue wears the party down.
map: |
  moor moor ring ring ring fire fire
   moor moor ring  -   ring fire fire
  moor moor ring ring ring fire fire
entrance: fire
objective: { survive: 11 }
dice:
  - { id: ward, forms: [defensive], faces: [tenacity, 1, 1, 2, 2, 2] }
adventurers:
  - id: keeper
    health: 10
    stamina: 3
    magicka: 0
    cooldown: 3
    tenacity: 2
    dice: [combat, combat, ward, ward]
    abilities:
      - { name: trim the wick, when: end-of-round, may: true, cost: 2, uses: 1, effect: lower-counter, amount: 2 }
  - id: sexton
    health: 10
    hp: 9
    defence: 1
    stamina: 3
    magicka: 0
    cooldown: 2
    dice: [combat, combat, combat, ward]
    track: [light-fatigue]
    abilities:
      - { name: second wind, when: action, cost: 2, effect: heal, amount: 3 }
enemies:
  - id: barrow-king
    level: 10
    at: A2
    health: 14
    dice: 1
    defence: 1
    move: 1
    priority: strongest
    skills: [recover, enfeeble 1]
    abilities:
      - { name: call the dead, when: start-of-round, uses: 3, effect: bring-in, unit: husk }
  - { id: shade, level: 5, at: A1, health: 6, dice: 2, skills: [swift] }
reserves:
  - { id: husk, level: 1, health: 5, dice: 1, skills: [decay] }
names:
  ru:
    The long night: Долгая ночь
    Last until dawn, while fatigue wears the party down.: Продержитесь до рассвета, пока отряд изматывает усталость.
    ward: оберег
    keeper: Фонарщик
    trim the wick: поправить фитиль
    sexton: Пономарь
    second wind: второе дыхание
    barrow-king: Король кургана
    call the dead: зов мертвецов
    shade: Тень
    husk: Мертвяк
    moor: пустошь
    ring: круг
    fire: костёр
