rules: onslaught
name: Two spires and one target
map: |
  . . . . . .
   - . . - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 0, move: 0, hp: 2 }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
    spires:
      - { id: north, at: C2, upgrades: [attack] }
      - { id: south, at: B2, upgrades: [attack] }
rulings:
  - question: Who orders the shots of the AI’s spires?
    answer: The player.
    expect:
      - { asked: spire-order, by: red }
  - question: Does the second spire fire at a target that the first has defeated?
    answer: No. Targets are worked out again after each shot.
    play: [{ type: fire, unit: south }, { type: roll, face: 2 }]
    expect:
      - { journal: attacked, units: [south] }
names:
  ru:
    Two spires and one target: Два шпиля и одна цель
    red: Красные
    ram: Таран
    grey: Серые
    reserve: Запасной
    north: Север
    south: Юг
    Who orders the shots of the AI’s spires?: Кто выбирает порядок выстрелов шпилей ИИ?
    The player.: Игрок.
    Does the second spire fire at a target that the first has defeated?: Стреляет ли второй шпиль в цель, которую поверг первый?
    No. Targets are worked out again after each shot.: Нет. После каждого выстрела цели определяются заново.
