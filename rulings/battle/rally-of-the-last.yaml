rules: battle
name: The last enemy falls
map: |
  a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: chief, at: B1, level: 1, health: 1, dice: 0, targets: 0, skills: [rally heir] }
reserves:
  - { id: heir, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Is the last enemy on the map replaced by its rally?
    answer: No. Rally needs another enemy to remain.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: chief }
      - { type: roll, face: 1 }
      - { type: end-turn }
    expect:
      - { outcome: victory }
names:
  ru:
    The last enemy falls: Повержен последний враг
    ash: Эш
    chief: Вожак
    heir: Наследник
    Is the last enemy on the map replaced by its rally?: Приходит ли подмога на смену последнему врагу на карте?
    No. Rally needs another enemy to remain.: Нет. Для подмоги нужно, чтобы оставался ещё один враг.
    a: первый
