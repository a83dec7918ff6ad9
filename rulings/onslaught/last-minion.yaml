rules: onslaught
name: Only heroes are left
map: |
  . . . . . . .
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: knight, kind: hero, at: C1, health: 4, attack: 1, move: 0, capacity: 0 }
  - id: grey
    control: ai
    gate: { at: G1 }
    units:
      - { id: runt, kind: minion, at: D1, health: 3, attack: 0, move: 0, hp: 1 }
      - { id: warlord, kind: hero, at: F1, health: 4, attack: 0, move: 0 }
rulings:
  - question: Does the wave go on while heroes remain?
    answer: No. It ends after the turn in which the last minion of all falls.
    play: [{ type: attack, unit: knight }]
    expect:
      - { outcome: wave-over }
names:
  ru:
    Only heroes are left: Остались одни герои
    red: Красные
    knight: Рыцарь
    grey: Серые
    runt: Заморыш
    warlord: Воевода
    Does the wave go on while heroes remain?: Продолжается ли волна, пока остаются герои?
    No. It ends after the turn in which the last minion of all falls.: Нет. Она кончается после хода, в котором повержен самый последний миньон.
