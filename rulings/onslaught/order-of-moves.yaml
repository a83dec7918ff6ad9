rules: onslaught
name: A hero and two minions
map: |
  . . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: knight, kind: hero, at: B1, health: 4, attack: 0, move: 1 }
      - { id: rear, kind: minion, at: D1, health: 3, attack: 0, move: 1 }
      - { id: van, kind: minion, at: E1, health: 3, attack: 0, move: 1 }
  - id: grey
    control: ai
    gate: { at: J1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: In which order do a player’s minions move?
    answer: The nearest to the mark goes first, and so makes room for the next.
    play: [{ type: move-minions }]
    expect:
      - { journal: moved, units: [van, rear] }
  - question: May a hero move both before and after the minions?
    answer: No. No unit moves twice.
    play: [{ type: move-unit, unit: knight }, { type: move, path: [C1] }]
    expect:
      - { journal: moved, units: [knight, van, rear] }
      - { outcome: unfinished }
  - question: Must a player’s hero move?
    answer: No. It may stay, before the minions or after them.
    play: [{ type: move-minions }]
    expect:
      - { accepted: { type: stay } }
names:
  ru:
    A hero and two minions: Герой и два миньона
    red: Красные
    knight: Рыцарь
    rear: Замыкающий
    van: Головной
    grey: Серые
    reserve: Запасной
    In which order do a player’s minions move?: В каком порядке двигаются миньоны игрока?
    The nearest to the mark goes first, and so makes room for the next.: Первым идёт ближайший к метке и тем освобождает место следующему.
    May a hero move both before and after the minions?: Может ли герой переместиться и до миньонов, и после них?
    No. No unit moves twice.: Нет. Ни один боец не перемещается дважды.
    Must a player’s hero move?: Обязан ли герой игрока двигаться?
    No. It may stay, before the minions or after them.: Нет. Он может остаться на месте — и до миньонов, и после них.
