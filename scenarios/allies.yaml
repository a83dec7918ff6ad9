format: 1
rules: onslaught
name: Allies
description: Two allies hold the west bank against the AI, with 6 units and 3 spires a side.
map: |
  . . . p f f p . . . -
   . p . . . . . . p . -
  m f p . p w p . . . .
   . p . . . . . p . . -
  . . . p f . p . . f -
   - m f . . . . . m - -
factions:
  - id: oak
    control: player
    team: league
    gate: { at: A1 }
    units:
      - { id: marshal, kind: hero, health: 6, attack: 2, move: 3, terrain: forest }
      - { id: halberd, kind: minion, health: 4, attack: 2, move: 2, talents: [armored] }
      - {
          id: longbow,
          kind: minion,
          health: 3,
          attack: 1,
          move: 2,
          range: 2,
          terrain: plains,
          talents: [air-defence],
        }
    spires:
      - { id: lookout, at: D1, upgrades: [attack, range, fortification], talents: [air-defence] }
      - { id: bramble, at: C3, upgrades: [attack, range], talents: [snare] }
  - id: ash
    control: player
    team: league
    gate: { at: A5 }
    units:
      - {
          id: outrider,
          kind: minion,
          health: 3,
          attack: 2,
          move: 3,
          terrain: plains,
          talents: [quick-strike],
        }
      - { id: sapper, kind: minion, health: 3, attack: 2, move: 2, talents: [splash] }
      - {
          id: ranger,
          kind: hero,
          health: 4,
          attack: 1,
          move: 3,
          range: 2,
          terrain: mountain,
          talents: [camouflage],
        }
    spires:
      - { id: cairn, at: D5, upgrades: [attack, attack] }
  - id: blight
    control: ai
    gate: { at: K3, health: 8 }
    mark: A1
    units:
      - { id: tyrant, kind: hero, health: 6, attack: 1, move: 2, terrain: forest, talents: [healing] }
      - { id: gnat, kind: minion, health: 2, attack: 1, move: 3, terrain: water, talents: [flying] }
      - { id: husk, kind: minion, health: 4, attack: 2, move: 2, talents: [armored] }
      - { id: spore, kind: minion, health: 3, attack: 1, move: 2, talents: [toxic] }
      - id: mantis
        kind: minion
        health: 3
        attack: 2
        move: 2
        talents: [quick-counter]
        group:
          - { id: nymph, health: 2, attack: 1, move: 3 }
    spires:
      - { id: fang, at: G1, upgrades: [attack, range] }
      - { id: maw, at: H4, upgrades: [attack, fortification] }
      - { id: claw, at: I2, upgrades: [attack] }
landmarks:
  - { id: shrine, at: E3, health: 2 }
  - { id: den, at: G5, health: 3, attack: 2 }
names:
  ru:
    Allies: Союзники
    Two allies hold the west bank against the AI, with 6 units and 3 spires a side.: Два союзника держат западный берег против ИИ; у каждой стороны по 6 бойцов и 3 шпиля.
    oak: Дуб
    league: Лига
    marshal: Маршал
    halberd: Алебардщик
    longbow: Лучник
    lookout: Дозор
    bramble: Терновник
    ash: Ясень
    outrider: Всадник
    sapper: Сапёр
    ranger: Егерь
    cairn: Курган
    blight: Скверна
    tyrant: Тиран
    gnat: Мошка
    husk: Мертвяк
    spore: Спора
    mantis: Богомол
    nymph: Нимфа
    fang: Клык
    maw: Пасть
    claw: Коготь
    shrine: Святилище
    den: Логово
