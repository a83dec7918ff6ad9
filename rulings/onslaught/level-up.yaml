rules: onslaught
name: A hero’s first kill
map: |
  . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: knight, kind: hero, at: C1, health: 4, attack: 1, move: 0 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: runt, kind: minion, at: D1, health: 3, attack: 0, move: 0, hp: 1 }
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: May a hero with range 1 take a range upgrade for a kill?
    answer: No. It may take attack or a fortification.
    play: [{ type: attack, unit: knight }, { type: effect.accept }]
    expect:
      - { accepted: { type: effect.option, option: attack } }
      - { refused: { type: effect.option, option: range } }
names:
  ru:
    A hero’s first kill: Первая победа героя
    red: Красные
    knight: Рыцарь
    grey: Серые
    runt: Заморыш
    reserve: Запасной
    May a hero with range 1 take a range upgrade for a kill?: Может ли герой с дальностью 1 взять за победу улучшение дальности?
    No. It may take attack or a fortification.: Нет. Он может взять атаку или укрепление.
