rules: battle
name: Three tiles in a row
map: |
  a a b c c
   - a - - -
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 4, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: near, at: B1, level: 1, health: 4, dice: 0, targets: 0 }
  - { id: behind, at: C1, level: 1, health: 4, dice: 0, targets: 0 }
  - { id: far, at: D1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Whom can the ranged form hit?
    answer: >-
      Not a neighbour, and nobody on a tile that does not touch the archer’s. A unit in between is no
      obstacle.
    play: [{ type: engage, form: ranged }]
    expect:
      - { targets: [behind] }
      - { refused: { type: target, target: near }, rule: battle.engage.forms }
      - { refused: { type: target, target: far }, rule: battle.target.sight }
names:
  ru:
    Three tiles in a row: Три участка в ряд
    ash: Эш
    near: Ближний
    behind: Задний
    far: Дальний
    Whom can the ranged form hit?: В кого можно попасть в дальнем бою?
    Not a neighbour, and nobody on a tile that does not touch the archer’s. A unit in between is no obstacle.: Не в соседа и не в того, чей участок не касается участка стрелка. Боец на линии выстрела не мешает.
    a: первый
    b: второй
    c: третий
