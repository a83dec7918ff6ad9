rules: onslaught
name: A spire beside a gate
map: |
  . . . . .
   - - - . -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 0 }
    spires:
      - { id: siege, at: D2, upgrades: [attack, range, fortification], talents: [raze] }
  - id: grey
    control: ai
    gate: { at: E1 }
    units:
      - { id: drone, kind: minion, at: D1, health: 3, attack: 0, move: 0 }
rulings:
  - question: A raze spire rolls 0 at a gate. Does it lose an upgrade, and does the gate answer?
    answer: It loses its bottom upgrade. The gate does not answer.
    play: [{ type: effect.accept }, { type: roll, face: 0 }]
    expect:
      - unit("siege").upgrades = 2
      - unit("grey.gate").hp = 10
  - question: Does it still fire in the opponent’s turn?
    answer: Yes.
    play: [{ type: effect.accept }, { type: roll, face: 0 }, { type: roll, face: 1 }]
    expect:
      - unit("drone").hp = 2
names:
  ru:
    A spire beside a gate: Шпиль у ворот
    red: Красные
    ram: Таран
    siege: Осадная башня
    grey: Серые
    drone: Трутень
    A raze spire rolls 0 at a gate. Does it lose an upgrade, and does the gate answer?: Шпиль со сносом стреляет по воротам, и выпадает 0. Теряет ли он улучшение и отвечают ли ворота?
    It loses its bottom upgrade. The gate does not answer.: Он теряет нижнее улучшение. Ворота не отвечают.
    Does it still fire in the opponent’s turn?: Стреляет ли он после этого в ход противника?
    Yes.: Да.
