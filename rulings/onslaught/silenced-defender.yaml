rules: onslaught
name: A silenced guard
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 1, move: 0 }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: guard, kind: minion, at: D1, health: 3, attack: 1, move: 0, statuses: [silenced] }
rulings:
  - question: Does a silenced unit retaliate?
    answer: Yes. It is only kept from attacking.
    expect:
      - unit("ram").hp = 2
      - unit("guard").hp = 2
names:
  ru:
    A silenced guard: Заглушённый страж
    red: Красные
    ram: Таран
    blue: Синие
    scout: Разведчик
    guard: Стражник
    Does a silenced unit retaliate?: Отвечает ли на удар заглушённый боец?
    Yes. It is only kept from attacking.: Да. Ему нельзя только атаковать.
