# One-hex corridors, where flyers and heroes are shoved aside and rifts cut the corners.
# The third rift is face down. The AI marches on the old well, not on the gate, so the wave can stall there.
format: 1
rules: onslaught
name: The rift maze
description: Narrow corridors, where flyers and heroes are shoved aside and rifts cut the corners.
map: |
  . . . . . . . . .
   . w w . w w . . -
  . . m m . . . w .
   w . w . w w . . -
  . . . . . . . . .
factions:
  - id: dawn
    control: player
    gate: { at: A1, health: 5 }
    units:
      - { id: guide, kind: hero, health: 4, attack: 2, move: 2, talents: [air-defence] }
      - { id: strider, kind: minion, health: 3, attack: 2, move: 3, talents: [blink 1] }
      - { id: kite, kind: minion, health: 2, attack: 1, move: 3, terrain: water, talents: [flying] }
  - id: dusk
    control: ai
    gate: { at: I5, health: 5 }
    mark: A5
    units:
      - { id: wisp, kind: minion, at: E1, health: 2, attack: 1, move: 2, talents: [flying] }
      - { id: golem, kind: minion, health: 4, attack: 1, move: 3, talents: [armored] }
      - { id: shade, kind: hero, health: 3, attack: 1, move: 2, talents: [blink 2] }
    spires:
      - { id: needle, at: H3, upgrades: [attack, range], talents: [air-defence] }
landmarks:
  - { id: west-rift, at: B2, revealed: true, talents: [riftwalk] }
  - { id: east-rift, at: F4, revealed: true, talents: [riftwalk] }
  - { id: north-rift, at: F2, talents: [riftwalk] }
names:
  ru:
    The rift maze: Лабиринт разломов
    Narrow corridors, where flyers and heroes are shoved aside and rifts cut the corners.: Узкие коридоры, где летающих и героев вытесняют с дороги, а разломы срезают углы.
    dawn: Рассвет
    guide: Проводник
    strider: Скороход
    kite: Коршун
    dusk: Закат
    wisp: Огонёк
    golem: Голем
    shade: Тень
    needle: Игла
    west-rift: Западный разлом
    east-rift: Восточный разлом
    north-rift: Северный разлом
