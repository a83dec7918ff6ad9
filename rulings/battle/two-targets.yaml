rules: battle
name: One roll for two
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 5, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
  - { id: wren, at: C1, health: 5, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: ogre, at: B1, level: 1, health: 4, dice: 2, targets: 2, skills: [enfeeble 1] }
rulings:
  - question: Does an enemy with two targets split its roll?
    answer: No. It rolls once, and each target takes the whole sum.
    play: [{ type: end-turn }, { type: end-turn }, { type: roll, face: 2 }, { type: roll, face: 1 }]
    expect:
      - unit("ash").hp = 2
      - unit("wren").hp = 2
  - question: Does its skill work on a roll of 0?
    answer: Yes. It has still engaged them.
    play: [{ type: end-turn }, { type: end-turn }, { type: roll, face: 0 }, { type: roll, face: 0 }]
    expect:
      - unit("ash").lightFatigue = 1
      - unit("wren").lightFatigue = 1
  - question: Does what one target prevents help the other?
    answer: No.
    play:
      - { type: engage, form: defensive }
      - { type: roll, face: 2 }
      - { type: end-turn }
      - { type: roll, face: 2 }
      - { type: roll, face: 1 }
      - { type: prevent, die: combat, value: 2 }
    expect:
      - unit("ash").hp = 4
      - unit("wren").hp = 2
names:
  ru:
    One roll for two: Один бросок на двоих
    ash: Эш
    wren: Рен
    ogre: Огр
    Does an enemy with two targets split its roll?: Делит ли свой бросок враг с двумя целями?
    No. It rolls once, and each target takes the whole sum.: Нет. Он бросает один раз, и каждая цель получает всю сумму.
    Does its skill work on a roll of 0?: Действует ли его навык, если выпал 0?
    Yes. It has still engaged them.: Да. В схватку с ними он всё равно вступил.
    Does what one target prevents help the other?: Помогает ли одной цели то, что предотвратила другая?
    No.: Нет.
    a: первый
