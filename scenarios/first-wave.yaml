format: 1
rules: onslaught
name: First wave
description: A player against the AI, on two short lanes round a wood.
map: |
  . . . . . . . .
   . f f - p . . .
  . . . . . . . .
factions:
  - id: red
    control: player
    gate: { at: A1, health: 5 }
    units:
      - { id: captain, kind: hero, health: 5, attack: 2, move: 3, terrain: forest }
      - { id: pike, kind: minion, health: 4, attack: 2, move: 2, talents: [armored] }
      - { id: sling, kind: minion, health: 2, attack: 1, move: 2, range: 2, talents: [air-defence] }
    spires:
      - { id: watch, at: C2, upgrades: [attack, fortification] }
  - id: grey
    control: ai
    gate: { at: H3, health: 5 }
    units:
      - { id: moth, kind: minion, health: 2, attack: 1, move: 3, talents: [flying] }
      - { id: brute, kind: minion, health: 4, attack: 2, move: 2 }
      - { id: warden, kind: hero, health: 4, attack: 1, move: 2 }
    spires:
      - { id: thorn, at: F2, upgrades: [attack, range] }
landmarks:
  - { id: cairn, at: E2, health: 2, attack: 1 }
names:
  ru:
    First wave: Первая волна
    A player against the AI, on two short lanes round a wood.: Игрок против ИИ на двух коротких тропах вокруг леса.
    red: Красные
    captain: Капитан
    pike: Пикинёр
    sling: Пращник
    watch: Дозор
    grey: Серые
    moth: Мотылёк
    brute: Громила
    warden: Страж
    thorn: Шип
    cairn: Курган
