rules: battle
name: The companion strikes last
map: |
  a a a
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
    hp: 1
    skills: [decay]
companions:
  - { id: hound, at: B1, health: 4, dice: 1, move: 0 }
enemies:
  - { id: post, at: C1, level: 1, health: 1, dice: 0, targets: 0 }
rulings:
  - question: Can a companion win the battle after the last adventurer has fallen?
    answer: No. It plays out the round, but defeat is checked before the objective.
    play: [{ type: end-turn }, { type: target, target: post }, { type: roll, face: 1 }]
    expect:
      - unit("post").hp = 0
      - { outcome: defeat, rule: battle.end.defeat }
names:
  ru:
    The companion strikes last: Последний удар за компаньоном
    ash: Эш
    hound: Гончая
    post: Столб
    Can a companion win the battle after the last adventurer has fallen?: Может ли компаньон выиграть битву, когда повержен последний персонаж?
    No. It plays out the round, but defeat is checked before the objective.: Нет. Он доигрывает раунд, но поражение проверяется раньше задачи.
    a: первый
