rules: battle
name: The last round allowed
map: |
  a a a
entrance: a
objective: conquer
options: { roundLimit: 1 }
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: post, at: B1, level: 1, health: 1, dice: 0, targets: 0 }
rulings:
  - question: Is an objective that is met in the last allowed round still a victory?
    answer: Yes. The objective is checked before the limit.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: post }
      - { type: roll, face: 1 }
      - { type: end-turn }
    expect:
      - { outcome: victory }
  - question: Is the battle lost when that round ends without it?
    answer: No. It is unfinished.
    play: [{ type: end-turn }]
    expect:
      - { outcome: unfinished, rule: battle.end.round-limit }
names:
  ru:
    The last round allowed: Последний разрешённый раунд
    ash: Эш
    post: Столб
    Is an objective that is met in the last allowed round still a victory?: Считается ли победой задача, выполненная в последнем разрешённом раунде?
    Yes. The objective is checked before the limit.: Да. Задача проверяется раньше предела раундов.
    Is the battle lost when that round ends without it?: Проиграна ли битва, если к концу этого раунда задача не выполнена?
    No. It is unfinished.: Нет. Она не доиграна.
    a: первый
