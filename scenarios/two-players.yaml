format: 1
rules: onslaught
name: Two players
description: Quick blades against a shield wall, with weak gates and a truce after round 6.
options: { roundLimit: 6 }
map: |
  . . . p . . .
   . p . . p . -
  . . . . . . .
   . f - - f . -
factions:
  - id: amber
    control: player
    gate: { at: A3, health: 4 }
    units:
      - { id: duelist, kind: hero, health: 4, attack: 2, move: 3, terrain: forest, talents: [quick-strike] }
      - { id: dart, kind: minion, health: 2, attack: 2, move: 3, talents: [quick-strike] }
      - {
          id: lancer,
          kind: minion,
          health: 3,
          attack: 1,
          move: 2,
          terrain: plains,
          talents: [impale, quick-strike],
        }
      - { id: mortar, kind: minion, health: 2, attack: 1, move: 2, range: 2, talents: [splash] }
    spires:
      - { id: beacon, at: B2, upgrades: [attack, range] }
  - id: teal
    control: player
    gate: { at: G3, health: 4 }
    units:
      - { id: fencer, kind: minion, health: 3, attack: 2, move: 2, talents: [quick-counter] }
      - id: shield
        kind: minion
        health: 3
        attack: 1
        move: 2
        talents: [armored]
        group:
          - { id: spear, health: 2, attack: 2, move: 2 }
      - {
          id: herbalist,
          kind: hero,
          health: 4,
          attack: 1,
          move: 2,
          range: 2,
          terrain: forest,
          talents: [healing],
        }
    spires:
      - { id: bastion, at: E2, upgrades: [attack, fortification] }
landmarks:
  - { id: hive, at: D1, health: 2, talents: [toxic] }
names:
  ru:
    Two players: Два игрока
    Quick blades against a shield wall, with weak gates and a truce after round 6.: Быстрые клинки против стены щитов; ворота слабы, а после шестого раунда — перемирие.
    amber: Янтарь
    duelist: Дуэлянт
    dart: Дротик
    lancer: Улан
    mortar: Мортира
    beacon: Маяк
    teal: Бирюза
    fencer: Фехтовальщик
    shield: Щитоносец
    spear: Копейщик
    herbalist: Травник
    bastion: Бастион
    hive: Улей
