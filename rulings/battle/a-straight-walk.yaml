rules: battle
name: Open ground
map: |
  a a a
   a a a
  a a a
   a a a
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: B5, health: 8, stamina: 4, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: post, at: C1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Which of the equally short routes to a hex is offered?
    answer: The one that keeps nearest to the straight line. Any other may still be walked.
    expect:
      - { offered: { type: move, path: [A4, B3, A2, B1] } }
      - { accepted: { type: move, path: [A4, A3, A2, B1] } }
names:
  ru:
    Open ground: Открытая местность
    ash: Эш
    post: Столб
    Which of the equally short routes to a hex is offered?: Какой из одинаково коротких маршрутов до гекса предлагается?
    The one that keeps nearest to the straight line. Any other may still be walked.: Тот, что ближе всего к прямой. Пройти можно и любым другим.
    a: первый
