format: 1
rules: battle
name: The mill stream
description: Two adventurers cross a stream to clear out a mill.
map: |
  mill mill bank bank road road
   mill mill  -   bank road road
  mill mill bank bank road road
entrance: road
objective: conquer
adventurers:
  - { id: tarn, health: 7, stamina: 3, magicka: 0, cooldown: 2, dice: [combat, combat, combat] }
  - { id: isolde, health: 6, stamina: 2, magicka: 2, cooldown: 2, dice: [combat, ember, ember] }
dice:
  - { id: ember, forms: [magic], faces: [0, tenacity, 1, 1, 2, 2] }
enemies:
  - { id: miller, level: 5, at: A2, health: 7, dice: 2, skills: [enfeeble 1] }
  - { id: slinger, level: 1, at: B1, health: 3, dice: 1, range: 2 }
  - { id: cur, level: 1, at: B3, health: 3, dice: 1, priority: strongest }
names:
  ru:
    The mill stream: Мельничный ручей
    Two adventurers cross a stream to clear out a mill.: Два персонажа переходят ручей, чтобы очистить мельницу от врагов.
    tarn: Тарн
    isolde: Изольда
    ember: уголёк
    miller: Мельник
    slinger: Пращник
    cur: Пёс
    mill: мельница
    bank: берег
    road: дорога
