rules: battle
name: One HP and three to spare
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: B1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], hp: 1, bonusHp: 3 }
enemies:
  - { id: wolf, at: A1, level: 5, health: 4, dice: 1 }
  - { id: wisp, at: C1, level: 1, health: 4, dice: 1, skills: [arcane] }
rulings:
  - question: Does damage take bonus HP first?
    answer: Yes.
    play: [{ type: end-turn }, { type: roll, face: 2 }]
    expect:
      - unit("ash").hp = 1
      - unit("ash").bonusHp = 1
  - question: With 1 HP and 3 bonus HP, does 1 true damage defeat?
    answer: Yes. True damage passes bonus HP by.
    play: [{ type: end-turn }, { type: roll, face: 0 }, { type: roll, face: 1 }]
    expect:
      - unit("ash").hp = 0
      - { outcome: defeat }
names:
  ru:
    One HP and three to spare: Одно ОЗ и три в запасе
    ash: Эш
    wolf: Волк
    wisp: Огонёк
    Does damage take bonus HP first?: Снимает ли урон сначала дополнительное здоровье?
    Yes.: Да.
    With 1 HP and 3 bonus HP, does 1 true damage defeat?: У персонажа 1 ОЗ и 3 дополнительных. Повергнет ли его 1 чистый урон?
    Yes. True damage passes bonus HP by.: Да. Чистый урон идёт мимо дополнительного здоровья.
    a: первый
