rules: onslaught
name: A minion and a hero beside a guard
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 1, move: 0 }
      - { id: knight, kind: hero, at: E1, health: 4, attack: 1, move: 0 }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: guard, kind: minion, at: D1, health: 6, attack: 1, move: 0 }
rulings:
  - question: May a minion with a target decline to attack?
    answer: No.
    play: [{ type: move-minions }]
    expect:
      - { refused: { type: end-attacks }, rule: onslaught.attack.minions-must }
  - question: May a player’s hero decline?
    answer: Yes.
    play: [{ type: move-minions }, { type: attack, unit: ram }]
    expect:
      - { accepted: { type: end-attacks } }
  - question: Does a unit retaliate against each attacker?
    answer: No, only once in a turn.
    play: [{ type: move-minions }, { type: attack, unit: ram }, { type: attack, unit: knight }]
    expect:
      - unit("guard").hp = 4
      - unit("ram").hp = 2
      - unit("knight").hp = 4
names:
  ru:
    A minion and a hero beside a guard: Миньон и герой рядом со стражем
    red: Красные
    ram: Таран
    knight: Рыцарь
    blue: Синие
    scout: Разведчик
    guard: Стражник
    May a minion with a target decline to attack?: Может ли миньон, у которого есть цель, отказаться от атаки?
    No.: Нет.
    May a player’s hero decline?: А герой игрока?
    Yes.: Да.
    Does a unit retaliate against each attacker?: Отвечает ли боец каждому атакующему?
    No, only once in a turn.: Нет, только раз за ход.
