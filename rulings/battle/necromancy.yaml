rules: battle
name: The dead return
map: |
  a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: bones, at: B1, level: 1, health: 1, dice: 0, targets: 0 }
  - { id: witch, at: E1, level: 5, health: 4, dice: 0, targets: 0, skills: [necromancy] }
rulings:
  - question: Does an enemy that necromancy brings back act in that round?
    answer: No. It sits the round out.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: bones }
      - { type: roll, face: 1 }
      - { type: end-turn }
    expect:
      - unit("bones").hp = 1
      - { journal: turn-started, units: [ash, witch] }
names:
  ru:
    The dead return: Мёртвые возвращаются
    ash: Эш
    bones: Скелет
    witch: Ведьма
    Does an enemy that necromancy brings back act in that round?: Ходит ли в том же раунде враг, которого вернула некромантия?
    No. It sits the round out.: Нет. Этот раунд он пропускает.
    a: первый
