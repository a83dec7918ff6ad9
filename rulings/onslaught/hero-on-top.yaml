rules: onslaught
name: A hero on top of the stack
map: |
  . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: knight, kind: hero, health: 4, attack: 0, move: 2 }
      - { id: ram, kind: minion, health: 3, attack: 0, move: 1 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: May a hero on top of the stack stay there?
    answer: No. It must come out if it has any route.
    expect:
      - { refused: { type: stay }, rule: move.hero-deploys }
  - question: May the minion beneath follow in the same step?
    answer: Yes.
    play: [{ type: move, path: [B1, C1] }]
    expect:
      - unit("ram").at = "B1"
  - question: What if the hero stops right outside the gate?
    answer: The minion displaces it, which sends it back into the fortress.
    play: [{ type: move, path: [B1] }]
    expect:
      - unit("ram").at = "B1"
      - count(heroes) = 0
names:
  ru:
    A hero on top of the stack: Герой наверху стопки
    red: Красные
    knight: Рыцарь
    ram: Таран
    grey: Серые
    reserve: Запасной
    May a hero on top of the stack stay there?: Может ли герой наверху стопки остаться там?
    No. It must come out if it has any route.: Нет. Он обязан выйти, если у него есть хоть один маршрут.
    May the minion beneath follow in the same step?: Может ли миньон под ним выйти следом на том же шаге?
    Yes.: Да.
    What if the hero stops right outside the gate?: А если герой остановится прямо у ворот?
    The minion displaces it, which sends it back into the fortress.: Миньон вытеснит его, и герой вернётся в крепость.
