rules: onslaught
name: A blow before the spires fire
map: |
  . . . . . . . . .
   - - . - - - - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 1, move: 0, talents: [quick-strike] }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
    spires:
      - { id: tower, at: C2, upgrades: [attack] }
rulings:
  - question: Can a quick strike take a spire’s last upgrade before it fires?
    answer: Yes, and then it does not fire.
    play: [{ type: attack, unit: ram }]
    expect:
      - { journal: attacked, units: [ram] }
      - { journal: defeated, units: [tower] }
names:
  ru:
    A blow before the spires fire: Удар до выстрела шпилей
    red: Красные
    ram: Таран
    blue: Синие
    scout: Разведчик
    tower: Башня
    Can a quick strike take a spire’s last upgrade before it fires?: Может ли быстрый удар снять последнее улучшение шпиля до его выстрела?
    Yes, and then it does not fire.: Да, и тогда шпиль не стреляет.
