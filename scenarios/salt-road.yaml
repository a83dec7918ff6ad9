# A wave with rules of its own: spires fire before anyone moves, a storm blows, and a side with no minion on the road has lost.
format: 1
rules: onslaught
name: The salt road
description: A wave in a salt storm, where spires fire before anyone moves.
map: |
  . . . p p . . .
   . m . . . m . .
  . . . p p . . .
stepCosts: { plains: 2 }
flow:
  - { phase: storm, if: round = 2 or round = 3, text: Salt blows across the flats. }
  - spires
  - movement
  - attack
houseRules:
  - name: stinging salt
    text: It hurts those who have no spire to shelter beside.
    when: storm
    effect: damage
    dice: 1
    to: units where it.active and not any(spires next to it)
talents:
  drummer:
    text: The allies within two hexes strike harder.
    abilities: [{ modify: attack, to: allies within 2, add: 1 }]
endings:
  - { name: the raiders are routed, if: 'round > 1 and not any(minions where it.faction = "raiders")', winner: caravan }
  - { name: the caravan is lost, if: 'round > 1 and not any(minions where it.faction = "caravan")', winner: raiders }
factions:
  - id: caravan
    control: player
    gate: { at: A1, health: 4 }
    units:
      - { id: guide, kind: hero, health: 4, attack: 1, move: 3, terrain: plains, talents: [drummer] }
      - { id: ox, kind: minion, health: 6, attack: 2, move: 2, terrain: plains, talents: [crush] }
      - { id: porter, kind: minion, health: 4, attack: 1, move: 2, range: 2, talents: [evasive] }
    spires:
      - { id: well, at: C3, upgrades: [attack, attack, range] }
  - id: raiders
    control: ai
    gate: { at: H3, health: 4 }
    units:
      - { id: jackal, kind: minion, health: 4, attack: 2, move: 3, terrain: plains, talents: [prepared] }
      - { id: keg, kind: minion, health: 2, attack: 1, move: 2, talents: [detonate] }
      - { id: reaver, kind: minion, health: 5, attack: 2, move: 2 }
    spires:
      - { id: mast, at: F1, upgrades: [attack, attack, range] }
names:
  ru:
    The salt road: Соляной тракт
    A wave in a salt storm, where spires fire before anyone moves.: Волна в соляную бурю, где шпили стреляют раньше, чем кто-либо двинется.
    storm: буря
    Salt blows across the flats.: Над равниной метёт соль.
    stinging salt: жгучая соль
    It hurts those who have no spire to shelter beside.: Ранит тех, кому не укрыться у шпиля.
    drummer: барабанщик
    The allies within two hexes strike harder.: Союзники в пределах двух гексов бьют сильнее.
    the raiders are routed: налётчики разбиты
    the caravan is lost: караван погиб
    caravan: Караван
    guide: Проводник
    ox: Вол
    porter: Носильщик
    well: Колодец
    raiders: Налётчики
    jackal: Шакал
    keg: Бочонок
    reaver: Разбойник
    mast: Мачта
