rules: battle
name: Move or roll
map: |
  a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], track: [daze] }
enemies:
  - { id: wolf, at: E1, level: 1, health: 4, dice: 1, statuses: [daze] }
rulings:
  - question: May a dazed adventurer move and then engage?
    answer: No. It does one or the other.
    play: [{ type: move, path: [B1] }]
    expect:
      - { refused: { type: engage, form: defensive }, rule: battle.status.hold }
  - question: Does a dazed enemy that has walked up to its target engage?
    answer: No. It has used its turn on the move, and then sheds the daze.
    play: [{ type: move, path: [B1] }, { type: end-turn }]
    expect:
      - unit("wolf").at = "C1"
      - { asked: retreat }
      - not (unit("wolf") has "daze")
names:
  ru:
    Move or roll: Идти или бросать
    ash: Эш
    wolf: Волк
    May a dazed adventurer move and then engage?: Может ли оглушённый персонаж переместиться, а затем вступить в схватку?
    No. It does one or the other.: Нет. Либо одно, либо другое.
    Does a dazed enemy that has walked up to its target engage?: Вступает ли в схватку оглушённый враг, который подошёл к цели?
    No. It has used its turn on the move, and then sheds the daze.: Нет. Он потратил ход на перемещение, после чего оглушение снимается.
    a: первый
