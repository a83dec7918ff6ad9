rules: battle
name: An ability on entering
map: |
  a a a a a a
entrance: a
objective: conquer
adventurers:
  - id: ash
    at: A1
    health: 8
    stamina: 4
    magicka: 0
    cooldown: 0
    dice: [combat]
    abilities: [{ name: sparks, when: entering, effect: damage, to: opponents, range: 1 }]
enemies:
  - { id: post, at: F1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Does an ability on entering a hex fire on hexes where nobody is in its range?
    answer: No. It fires only where it has someone to affect.
    play: [{ type: move, path: [B1, C1, D1, E1] }]
    expect:
      - { journal: damaged, units: [post] }
      - unit("post").hp = 3
  - question: Does the walk pause on those hexes?
    answer: No. It is told as one move.
    play: [{ type: move, path: [B1, C1, D1, E1] }]
    expect:
      - { journal: passing, units: [] }
      - unit("ash").at = "E1"
names:
  ru:
    An ability on entering: Способность при входе на гекс
    ash: Эш
    sparks: искры
    post: Столб
    Does an ability on entering a hex fire on hexes where nobody is in its range?: Срабатывает ли способность при входе на гекс там, где в её дальности никого нет?
    No. It fires only where it has someone to affect.: Нет. Она срабатывает только там, где ей есть на кого подействовать.
    Does the walk pause on those hexes?: Прерывается ли движение на таких гексах?
    No. It is told as one move.: Нет. В журнале это одно перемещение.
    a: первый
