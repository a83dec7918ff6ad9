rules: onslaught
name: A jump before the move
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: sprite, kind: minion, at: B1, health: 3, attack: 0, move: 1, talents: [blink 2] }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: wall, kind: minion, at: C1, health: 3, attack: 0, move: 0 }
rulings:
  - question: Does a blink need a free way, and does it use up movement?
    answer: Neither. The unit skips the hexes between, and then takes its whole move.
    play: [{ type: effect.accept }]
    expect:
      - unit("sprite").at = "E1"
names:
  ru:
    A jump before the move: Прыжок перед перемещением
    red: Красные
    sprite: Эльф
    blue: Синие
    scout: Разведчик
    wall: Стена
    Does a blink need a free way, and does it use up movement?: Нужен ли скачку свободный путь и тратит ли он движение?
    Neither. The unit skips the hexes between, and then takes its whole move.: Ни то, ни другое. Боец минует промежуточные гексы, а затем перемещается в полную силу.
