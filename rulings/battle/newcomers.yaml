rules: battle
name: One replacement after another
map: |
  a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: chief, at: C1, level: 20, health: 1, dice: 0, targets: 0, skills: [decay, rally heir] }
  - { id: post, at: E1, level: 1, health: 4, dice: 0, targets: 0 }
reserves:
  - { id: heir, level: 10, health: 1, dice: 0, targets: 0, skills: [decay, rally cub] }
  - { id: cub, level: 5, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Does an enemy that arrives during the enemy turns act in that round?
    answer: Yes, unless a lower level has begun. The level 10 heir acts, and is defeated by its own decay.
    play: [{ type: end-turn }]
    expect:
      - { journal: defeated, units: [chief, heir] }
  - question: A newcomer falls and is replaced by an enemy of a still lower level. Does that one act too?
    answer: Yes.
    play: [{ type: end-turn }]
    expect:
      - { journal: turn-started, units: [ash, chief, heir, cub, post] }
names:
  ru:
    One replacement after another: Замена за заменой
    ash: Эш
    chief: Вожак
    post: Столб
    heir: Наследник
    cub: Волчонок
    Does an enemy that arrives during the enemy turns act in that round?: Ходит ли в том же раунде враг, который появился во время ходов врагов?
    Yes, unless a lower level has begun. The level 10 heir acts, and is defeated by its own decay.: Да, если ещё не начал ходить уровень ниже. Наследник 10-го уровня ходит и гибнет от собственного распада.
    A newcomer falls and is replaced by an enemy of a still lower level. Does that one act too?: Новичок повержен, и его сменяет враг ещё более низкого уровня. Ходит ли и он?
    Yes.: Да.
    a: первый
