rules: onslaught
name: A short lane and a long one
map: |
  . . . . . .
   . - - - . -
  - . - - - .
   - . . . . -
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: drone, kind: minion, at: A2, health: 3, attack: 0, move: 5 }
  - id: blue
    control: player
    gate: { at: F1 }
    units:
      - { id: wall, kind: minion, at: E1, health: 3, attack: 0, move: 0 }
      - { id: fence, kind: minion, at: E2, health: 3, attack: 0, move: 0 }
      - { id: hedge, kind: minion, at: F3, health: 3, attack: 0, move: 0 }
rulings:
  - question: An AI minion can end nearest in three steps, or less near in five. Which does it take?
    answer: The five steps. The length of the route counts before nearness.
    expect:
      - unit("drone").at = "E4"
