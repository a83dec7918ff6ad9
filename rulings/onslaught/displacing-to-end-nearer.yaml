rules: onslaught
name: A hero in the way
map: |
  . . . . . . .
   - . . . - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: knight, kind: hero, at: C1, health: 4, attack: 0, move: 1 }
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 2 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: Must a minion displace its own hero if that ends nearer the mark than going round?
    answer: Yes.
    expect:
      - { unit: ram, ends: [D1] }
  - question: Where does the hero go, and does it lose its move?
    answer: To the hex that the minion has just left. It still has its own move.
    play: [{ type: move-minions }]
    expect:
      - unit("knight").at = "B1"
      - { asked: route, unit: knight }
names:
  ru:
    A hero in the way: Герой на пути
    red: Красные
    knight: Рыцарь
    ram: Таран
    grey: Серые
    reserve: Запасной
    Must a minion displace its own hero if that ends nearer the mark than going round?: Обязан ли миньон вытеснить своего героя, если так он встанет ближе к метке, чем в обход?
    Yes.: Да.
    Where does the hero go, and does it lose its move?: Куда попадает герой и теряет ли он своё перемещение?
    To the hex that the minion has just left. It still has its own move.: На гекс, с которого только что ушёл миньон. Своё перемещение у него остаётся.
