# A defence. The ram and the sapper do not hunt: they march on the gate, and the battle is lost
# if either stands on its mark when a round ends. Stop both. The warden's caltrops hurt whoever comes next to her.
format: 1
rules: battle
name: Hold the bridge
description: Stop the ram and the sapper before they reach the gate.
map: |
  field field field   -      -    gate gate gate
   field field field bridge bridge gate gate gate
  field field field bridge bridge gate gate gate
   field field   -     -      -    gate gate gate
entrance: gate
objective: { eliminate: [ram, sapper] }
adventurers:
  - id: warden
    at: F2
    health: 7
    stamina: 3
    magicka: 0
    cooldown: 2
    dice: [combat, combat, combat]
    abilities:
      - { name: caltrops, when: opponent-entering, uses: 2, effect: damage, to: entrant }
  - { id: fletcher, health: 5, stamina: 3, magicka: 0, cooldown: 2, dice: [combat, combat, combat] }
companions:
  - { id: porter, at: G3, health: 4, dice: 1 }
enemies:
  - { id: ram, level: 5, at: A2, health: 9, dice: 2, mark: H2 }
  - { id: sapper, level: 1, at: A4, health: 4, dice: 1, mark: H3, skills: [rush] }
  - { id: outrider, level: 1, at: A1, health: 4, dice: 2, move: 3, skills: [rush] }
names:
  ru:
    Hold the bridge: Удержать мост
    Stop the ram and the sapper before they reach the gate.: Остановите таран и сапёра, пока они не дошли до ворот.
    warden: Стражница
    caltrops: шипы
    fletcher: Стрелок
    porter: Носильщик
    ram: Таран
    sapper: Сапёр
    outrider: Всадник
    field: поле
    gate: ворота
    bridge: мост
