rules: battle
name: Nearly whole
map: |
  a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
  - { id: wren, at: B1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
  - { id: kit, at: C1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: troll, at: D1, level: 1, health: 6, dice: 0, targets: 0, hp: 1, skills: [recover] }
rulings:
  - question: Does recover count an adventurer who has been defeated?
    answer: Yes. It heals 1 for each adventurer in the party.
    play: [{ type: correct, unit: kit, hp: 0 }, { type: end-turn }, { type: end-turn }]
    expect:
      - unit("troll").hp = 4
  - question: Can healing go past Health?
    answer: No.
    play: [{ type: correct, unit: troll, hp: 5 }, { type: end-turn }, { type: end-turn }, { type: end-turn }]
    expect:
      - unit("troll").hp = 6
names:
  ru:
    Nearly whole: Почти цел
    ash: Эш
    wren: Рен
    kit: Кит
    troll: Тролль
    Does recover count an adventurer who has been defeated?: Учитывает ли исцеление поверженного персонажа?
    Yes. It heals 1 for each adventurer in the party.: Да. Оно лечит по 1 за каждого персонажа в отряде.
    Can healing go past Health?: Может ли лечение превысить полное здоровье?
    No.: Нет.
    a: первый
