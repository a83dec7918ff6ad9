rules: battle
name: An ability as the round starts
map: |
  a a a a
entrance: a
objective: conquer
adventurers:
  - id: ash
    at: A1
    health: 8
    stamina: 2
    magicka: 0
    cooldown: 0
    dice: [combat]
    abilities: [{ name: vigil, when: start-of-round, effect: lower-counter, amount: 1, if: fatigue }]
enemies:
  - { id: post, at: D1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Can an ability at the start of a round lower the counter before fatigue hurts?
    answer: Yes. Such abilities come after the counter rises and before the damage.
    play: [end-turn, fight-on, end-turn, fight-on, end-turn, fight-on, end-turn, fight-on, end-turn, fight-on]
    expect:
      - round = 5
      - unit("ash").hp = 8
names:
  ru:
    An ability as the round starts: Способность в начале раунда
    ash: Эш
    vigil: бдение
    post: Столб
    Can an ability at the start of a round lower the counter before fatigue hurts?: Может ли способность в начале раунда уменьшить счётчик до урона от усталости?
    Yes. Such abilities come after the counter rises and before the damage.: Да. Такие способности срабатывают после роста счётчика и до урона.
    a: первый
