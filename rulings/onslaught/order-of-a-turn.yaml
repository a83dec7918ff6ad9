rules: onslaught
name: Into the range of a spire
map: |
  . . . . . .
   - - . - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 2, attack: 1, move: 2 }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: guard, kind: minion, at: E1, health: 3, attack: 0, move: 0 }
    spires:
      - { id: tower, at: C2, upgrades: [attack] }
rulings:
  - question: Do spires fire before or after the active faction moves?
    answer: After. The minion walks into range and is fired at.
    expect:
      - unit("ram").at = "D1"
      - { asked: roll, unit: tower }
  - question: Does a unit that a spire has defeated still attack in that turn?
    answer: No. The spires fire before the attacks.
    play: [{ type: roll, face: 2 }]
    expect:
      - unit("ram").hp = 0
      - unit("guard").hp = 3
  - question: Does a unit retaliate against a spire’s shot?
    answer: No.
    play: [{ type: roll, face: 1 }]
    expect:
      - unit("ram").hp = 1
      - unit("tower").upgrades = 1
names:
  ru:
    Into the range of a spire: Под огонь шпиля
    red: Красные
    ram: Таран
    grey: Серые
    guard: Стражник
    tower: Башня
    Do spires fire before or after the active faction moves?: Шпили стреляют до или после перемещения фракции, чей сейчас ход?
    After. The minion walks into range and is fired at.: После. Миньон входит в дальность шпиля и попадает под выстрел.
    Does a unit that a spire has defeated still attack in that turn?: Атакует ли в этот ход боец, которого поверг шпиль?
    No. The spires fire before the attacks.: Нет. Шпили стреляют раньше атак.
    Does a unit retaliate against a spire’s shot?: Отвечает ли боец на выстрел шпиля?
    No.: Нет.
