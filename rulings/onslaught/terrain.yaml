rules: onslaught
name: A wood across the lane
map: |
  . . f . . .
   - . . - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: moth, kind: minion, at: B1, health: 3, attack: 0, move: 1, talents: [flying] }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: May a flying unit enter terrain above its allowance?
    answer: No. Flying does not widen the allowance, so it takes the path round the forest.
    expect:
      - unit("moth").at = "B2"
names:
  ru:
    A wood across the lane: Лес поперёк тропы
    red: Красные
    moth: Мотылёк
    grey: Серые
    reserve: Запасной
    May a flying unit enter terrain above its allowance?: Может ли летающий боец войти на местность труднее той, что ему доступна?
    No. Flying does not widen the allowance, so it takes the path round the forest.: Нет. Полёт не открывает новой местности, поэтому он идёт по тропе в обход леса.
