rules: onslaught
name: The AI in the open
map: |
  . . . . . .
   - . . . - -
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: drone, kind: minion, at: B1, health: 3, attack: 0, move: 2 }
  - id: blue
    control: player
    gate: { at: F1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: May the player steer an AI minion to a hex that is not the nearest to its mark?
    answer: No. Of its longest routes it takes one that ends nearest.
    expect:
      - unit("drone").at = "D1"
