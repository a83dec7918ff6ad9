rules: onslaught
name: A face-down landmark
map: |
  . . . . . .
   - - . - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 1, move: 0 }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: drone, kind: minion, at: D1, health: 9, attack: 0, move: 0 }
landmarks:
  - { id: ruin, at: C2, health: 2 }
rulings:
  - question: Must a player reveal a landmark after looking at it?
    answer: No. It may be left face down.
    play: [{ type: explore, unit: ram, landmark: ruin }]
    expect:
      - { accepted: { type: leave-hidden } }
  - question: May the same landmark be explored again in that turn? Does the AI explore it?
    answer: No to both.
    play: [{ type: explore, unit: ram, landmark: ruin }, { type: leave-hidden }]
    expect:
      - { outcome: unfinished }
      - unit("ruin").faceDown
  - question: Can a face-down landmark be attacked?
    answer: No. The minion strikes the only other target.
    play: [{ type: end-exploration }]
    expect:
      - { journal: damaged, units: [drone] }
  - question: Can a revealed one with health be attacked?
    answer: Yes.
    play: [{ type: explore, unit: ram, landmark: ruin }, { type: reveal }]
    expect:
      - { targets: [drone, ruin] }
names:
  ru:
    A face-down landmark: Закрытый ориентир
    red: Красные
    ram: Таран
    grey: Серые
    drone: Трутень
    ruin: Руины
    Must a player reveal a landmark after looking at it?: Обязан ли игрок раскрыть ориентир, посмотрев на него?
    No. It may be left face down.: Нет. Его можно оставить закрытым.
    May the same landmark be explored again in that turn? Does the AI explore it?: Можно ли исследовать тот же ориентир ещё раз в этот ход? Исследует ли его ИИ?
    No to both.: Нет и нет.
    Can a face-down landmark be attacked?: Можно ли атаковать закрытый ориентир?
    No. The minion strikes the only other target.: Нет. Миньон бьёт единственную оставшуюся цель.
    Can a revealed one with health be attacked?: А раскрытый, у которого есть здоровье?
    Yes.: Да.
