rules: battle
name: Magic is answered
map: |
  a a a
entrance: a
objective: conquer
dice:
  - { id: spark, forms: [magic], faces: [1, 2] }
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 2, cooldown: 0, dice: [spark] }
  - { id: wren, at: C1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: warden, at: B1, level: 1, health: 1, dice: 0, targets: 0, skills: [dispel] }
rulings:
  - question: Does dispel answer magic that has just defeated its owner?
    answer: Yes, with true damage equal to the size of the party.
    play: [{ type: engage, form: magic }, { type: target, target: warden }, { type: roll, face: 2 }]
    expect:
      - unit("warden").hp = 0
      - unit("ash").hp = 6
names:
  ru:
    Magic is answered: Ответ на магию
    spark: искра
    ash: Эш
    wren: Рен
    warden: Страж
    Does dispel answer magic that has just defeated its owner?: Отвечает ли развеивание на магию, которая только что повергла его владельца?
    Yes, with true damage equal to the size of the party.: Да, чистым уроном, равным размеру отряда.
    a: первый
