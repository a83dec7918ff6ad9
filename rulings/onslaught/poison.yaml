rules: onslaught
name: Half of three
map: |
  . . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: adder, kind: minion, at: C1, health: 3, attack: 5, move: 0, talents: [poison] }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: guard, kind: minion, at: D1, health: 3, attack: 0, move: 0 }
rulings:
  - question: Can poison defeat a unit that the attack itself would defeat?
    answer: No. The unit loses half its HP in place of the damage, rounded down.
    expect:
      - unit("guard").hp = 2
names:
  ru:
    Half of three: Половина от трёх
    red: Красные
    adder: Гадюка
    blue: Синие
    scout: Разведчик
    guard: Стражник
    Can poison defeat a unit that the attack itself would defeat?: Может ли отрава повергнуть бойца, которого повергла бы сама атака?
    No. The unit loses half its HP in place of the damage, rounded down.: Нет. Вместо урона боец теряет половину своих ОЗ с округлением вниз.
