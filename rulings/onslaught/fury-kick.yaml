rules: onslaught
name: Two neighbours
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: mule, kind: minion, at: C1, health: 3, attack: 1, move: 0, talents: [fury-kick] }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: guard, kind: minion, at: D1, health: 3, attack: 1, move: 0 }
      - { id: sentry, kind: minion, at: B1, health: 3, attack: 1, move: 0 }
rulings:
  - question: Does everyone that a fury kick hits retaliate?
    answer: No, only its target.
    play: [{ type: target, target: guard }]
    expect:
      - unit("guard").hp = 2
      - unit("sentry").hp = 2
      - unit("mule").hp = 2
names:
  ru:
    Two neighbours: Два соседа
    red: Красные
    mule: Мул
    blue: Синие
    scout: Разведчик
    guard: Стражник
    sentry: Часовой
    Does everyone that a fury kick hits retaliate?: Отвечают ли все, кого задел яростный удар?
    No, only its target.: Нет, только его цель.
