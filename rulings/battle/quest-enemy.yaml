rules: battle
name: A curse on a quest enemy
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: B1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], skills: [bane] }
enemies:
  - { id: witch, at: A1, level: 1, health: 4, dice: 0, targets: 0, quest: true }
  - { id: post, at: C1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Does a quest enemy gain a status from a skill?
    answer: No. It takes the damage, but not the status.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: witch }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 1 }
    expect:
      - unit("witch").hp = 3
      - not (unit("witch") has "bane")
  - question: How long does bane last on an ordinary enemy?
    answer: For the whole battle. It takes 1 true damage as each of its turns starts.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: post }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 1 }
      - { type: end-turn }
      - { type: fight-on }
      - { type: end-turn }
    expect:
      - unit("post").hp = 1
names:
  ru:
    A curse on a quest enemy: Проклятие на сюжетном враге
    ash: Эш
    witch: Ведьма
    post: Столб
    Does a quest enemy gain a status from a skill?: Получает ли сюжетный враг состояние от навыка?
    No. It takes the damage, but not the status.: Нет. Урон он получает, а состояние — нет.
    How long does bane last on an ordinary enemy?: Как долго держится порча на обычном враге?
    For the whole battle. It takes 1 true damage as each of its turns starts.: Всю битву. В начале каждого своего хода он получает 1 чистый урон.
    a: первый
