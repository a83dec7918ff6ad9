rules: onslaught
name: A gate or an easy kill
map: |
  . . . . .
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: drone, kind: minion, at: D1, health: 3, attack: 1, move: 0 }
  - id: blue
    control: player
    gate: { at: E1 }
    units:
      - { id: runt, kind: minion, at: C1, health: 3, attack: 0, move: 0, hp: 1 }
rulings:
  - question: Does an AI minion attack a gate, or a unit that it could defeat?
    answer: The gate. A gate comes before all else.
    expect:
      - unit("blue.gate").hp = 9
      - unit("runt").hp = 1
names:
  ru:
    A gate or an easy kill: Ворота или лёгкая добыча
    grey: Серые
    drone: Трутень
    blue: Синие
    runt: Заморыш
    Does an AI minion attack a gate, or a unit that it could defeat?: "Кого атакует миньон ИИ: ворота или бойца, которого может победить?"
    The gate. A gate comes before all else.: Ворота. Они важнее всего остального.
