rules: battle
name: Every die is spent
map: |
  a a a a a
entrance: a
objective: conquer
adventurers:
  - id: ash
    at: B1
    health: 8
    stamina: 2
    magicka: 0
    cooldown: 0
    dice: [combat]
    track: [combat]
    skills: [bane]
  - { id: wren, at: D1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], track: [combat] }
enemies:
  - { id: post, at: C1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: May an adventurer with no ready dice engage, to set off an ability?
    answer: Yes. The target takes no damage, and the ability resolves.
    play: [{ type: engage, form: light-weapon }]
    expect:
      - unit("post") has "bane"
      - unit("post").hp = 4
  - question: May one with no dice and no such ability engage?
    answer: No. It would do nothing, so it is not offered.
    play: [{ type: end-turn }]
    expect:
      - { refused: { type: engage, form: light-weapon }, rule: battle.engage.dice }
names:
  ru:
    Every die is spent: Все кубики потрачены
    ash: Эш
    wren: Рен
    post: Столб
    May an adventurer with no ready dice engage, to set off an ability?: Может ли персонаж без готовых кубиков вступить в схватку, чтобы сработала способность?
    Yes. The target takes no damage, and the ability resolves.: Да. Цель не получает урона, а способность срабатывает.
    May one with no dice and no such ability engage?: Может ли вступить в схватку тот, у кого нет ни кубиков, ни такой способности?
    No. It would do nothing, so it is not offered.: Нет. Это ничего бы не дало, поэтому и не предлагается.
    a: первый
