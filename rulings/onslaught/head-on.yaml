rules: onslaught
name: Allies in a corridor
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: D1, health: 3, attack: 0, move: 1 }
    team: west
    mark: H1
  - id: blue
    control: player
    gate: { at: H1 }
    units:
      - { id: ox, kind: minion, at: E1, health: 3, attack: 0, move: 1 }
    team: west
    mark: A1
  - id: grey
    control: ai
    gate: { at: I1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
    mark: H1
rulings:
  - question: Two allied minions with different marks meet head-on. Are they stuck?
    answer: No. The one that is moving changes places with the other, which still has its own move.
    expect:
      - unit("ram").at = "E1"
      - unit("ox").at = "C1"
names:
  ru:
    Allies in a corridor: Союзники в коридоре
    red: Красные
    ram: Таран
    west: Запад
    blue: Синие
    ox: Вол
    grey: Серые
    reserve: Запасной
    Two allied minions with different marks meet head-on. Are they stuck?: Два союзных миньона с разными метками столкнулись лоб в лоб. Они застряли?
    No. The one that is moving changes places with the other, which still has its own move.: Нет. Тот, кто идёт, меняется местами с другим, и у того остаётся своё перемещение.
