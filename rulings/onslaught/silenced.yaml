rules: onslaught
name: A silencing spire
map: |
  . . . . . . .
   - . - - - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 5, attack: 1, move: 0 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: guard, kind: minion, at: D1, health: 3, attack: 1, move: 0 }
    spires:
      - { id: hush, at: B2, upgrades: [attack], talents: [silencer] }
rulings:
  - question: Does a shot that deals nothing silence its target?
    answer: Yes. A die that shows 0 or 2 does, and the target does not attack in that turn.
    play: [{ type: roll, face: 0 }]
    expect:
      - { journal: attacked, units: [hush, guard] }
names:
  ru:
    A silencing spire: Шпиль с глушителем
    red: Красные
    ram: Таран
    grey: Серые
    guard: Стражник
    hush: Тишь
    Does a shot that deals nothing silence its target?: Заглушает ли цель выстрел, который не нанёс урона?
    Yes. A die that shows 0 or 2 does, and the target does not attack in that turn.: Да. Заглушает кубик, на котором выпало 0 или 2, и в этот ход цель не атакует.
