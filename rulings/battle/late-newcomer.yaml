rules: battle
name: A higher level arrives
map: |
  a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: scout, at: C1, level: 1, health: 1, dice: 0, targets: 0, skills: [decay, rally ogre] }
  - { id: post, at: E1, level: 2, health: 4, dice: 0, targets: 0 }
reserves:
  - { id: ogre, level: 5, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Does a level 5 enemy act if it arrives while the level 1 enemies are acting?
    answer: No. Its level has been passed, so it waits for the next round.
    play: [{ type: end-turn }]
    expect:
      - { journal: turn-started, units: [ash, post, scout] }
      - unit("ogre").at = "C1"
names:
  ru:
    A higher level arrives: Появляется враг уровнем выше
    ash: Эш
    scout: Разведчик
    post: Столб
    ogre: Огр
    Does a level 5 enemy act if it arrives while the level 1 enemies are acting?: Ходит ли враг 5-го уровня, если он появился, пока ходят враги 1-го?
    No. Its level has been passed, so it waits for the next round.: Нет. Очередь его уровня прошла, и он ждёт следующего раунда.
    a: первый
