rules: battle
name: Far from the door
map: |
  door a a a a
entrance: door
objective: conquer
adventurers:
  - { id: ash, at: D1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: post, at: E1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Must the party stand on the entrance to retreat?
    answer: No. It may retreat from wherever it stands, at the end of a round.
    play: [{ type: end-turn }, { type: retreat }]
    expect:
      - { outcome: retreat }
names:
  ru:
    Far from the door: Далеко от двери
    ash: Эш
    post: Столб
    Must the party stand on the entrance to retreat?: Нужно ли отряду стоять у входа, чтобы отступить?
    No. It may retreat from wherever it stands, at the end of a round.: Нет. В конце раунда он может отступить откуда угодно.
    door: дверь
    a: первый
