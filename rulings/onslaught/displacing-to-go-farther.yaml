rules: onslaught
name: A hero beside the lane
map: |
  . . . . . . .
   - - . - - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: knight, kind: hero, at: C2, health: 4, attack: 0, move: 1 }
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 2 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: wall, kind: minion, at: D1, health: 3, attack: 0, move: 0 }
rulings:
  - question: Must a minion displace its hero only to spend its whole move?
    answer: No. It ends no nearer that way, so the player chooses.
    expect:
      - { unit: ram, ends: [C1, C2] }
names:
  ru:
    A hero beside the lane: Герой у тропы
    red: Красные
    knight: Рыцарь
    ram: Таран
    grey: Серые
    wall: Стена
    Must a minion displace its hero only to spend its whole move?: Обязан ли миньон вытеснить своего героя только ради того, чтобы потратить всё движение?
    No. It ends no nearer that way, so the player chooses.: Нет. Ближе он так не окажется, поэтому выбирает игрок.
