rules: onslaught
name: Two AI minions
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: rear, kind: minion, at: B1, health: 3, attack: 0, move: 1 }
      - { id: van, kind: minion, at: E1, health: 3, attack: 0, move: 1 }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: Must the AI’s leading minion move first?
    answer: No. The player chooses the order of the AI’s units.
    expect:
      - { asked: minion-order, by: blue }
      - { accepted: { type: move-unit, unit: rear } }
names:
  ru:
    Two AI minions: Два миньона ИИ
    grey: Серые
    rear: Замыкающий
    van: Головной
    blue: Синие
    reserve: Запасной
    Must the AI’s leading minion move first?: Обязан ли передний миньон ИИ двигаться первым?
    No. The player chooses the order of the AI’s units.: Нет. Порядок бойцов ИИ выбирает игрок.
