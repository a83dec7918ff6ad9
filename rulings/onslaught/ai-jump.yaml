rules: onslaught
name: The AI beside a rift
map: |
  . . . . . . . . .
   - . - - - . - - -
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: drone, kind: minion, at: B1, health: 3, attack: 0, move: 2 }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
landmarks:
  - { id: near, at: B2, revealed: true, talents: [riftwalk] }
  - { id: far, at: F2, revealed: true, talents: [riftwalk] }
rulings:
  - question: Does an AI minion jump through a rift?
    answer: Yes, when that ends nearer its mark.
    expect:
      - unit("drone").at = "G1"
names:
  ru:
    The AI beside a rift: ИИ у разлома
    grey: Серые
    drone: Трутень
    blue: Синие
    reserve: Запасной
    near: Ближний
    far: Дальний
    Does an AI minion jump through a rift?: Прыгает ли миньон ИИ через разлом?
    Yes, when that ends nearer its mark.: Да, если так он окажется ближе к своей метке.
