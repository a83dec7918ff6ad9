rules: onslaught
name: A landmark that will not stay hidden
map: |
  . . . . . .
   - - . - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 0, move: 0 }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
landmarks:
  - { id: ruin, at: C2, talents: [foreboding] }
rulings:
  - question: May a foreboding landmark be left face down?
    answer: No. Whoever explores it must reveal it.
    play: [{ type: explore, unit: ram, landmark: ruin }]
    expect:
      - not unit("ruin").faceDown
names:
  ru:
    A landmark that will not stay hidden: Ориентир, который не спрятать
    red: Красные
    ram: Таран
    grey: Серые
    reserve: Запасной
    ruin: Руины
    May a foreboding landmark be left face down?: Можно ли оставить закрытым ориентир с дурным предчувствием?
    No. Whoever explores it must reveal it.: Нет. Кто его исследовал, тот обязан его раскрыть.
