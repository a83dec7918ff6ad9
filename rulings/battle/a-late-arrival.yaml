rules: battle
name: Help comes as the round ends
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: post, at: B1, level: 1, health: 1, dice: 0, targets: 0 }
reserves:
  - { id: straggler, level: 1, health: 4, dice: 0, targets: 0 }
houseRules:
  - { name: stragglers, when: end-of-round, effect: bring-in, unit: straggler, at: C1 }
rulings:
  - question: The last enemy falls, and another arrives as the round ends. Is the battle won?
    answer: No. The objective must still hold at the end check, which comes after those effects.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: post }
      - { type: roll, face: 1 }
      - { type: end-turn }
    expect:
      - { asked: retreat }
      - count(enemies) = 1
names:
  ru:
    Help comes as the round ends: Помощь приходит в конце раунда
    ash: Эш
    post: Столб
    straggler: Отставший
    stragglers: отставшие
    The last enemy falls, and another arrives as the round ends. Is the battle won?: Последний враг повержен, а в конце раунда появляется новый. Выиграна ли битва?
    No. The objective must still hold at the end check, which comes after those effects.: Нет. Задача должна оставаться выполненной при проверке конца, а она идёт после этих эффектов.
    a: первый
