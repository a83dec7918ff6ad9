# A battle of real size. Four adventurers fill the quay, so their companion has to wait for room.
# The reeve is a quest enemy and goes first; the horn-blower calls in a cutthroat as he falls.
format: 1
rules: battle
name: The salt store
description: A battle of real size, for four adventurers and a companion.
map: |
  loft loft loft yard yard yard  -    -
   loft loft loft yard yard yard quay quay
  loft loft  -   yard yard yard quay quay
   shed shed shed lane  -   lane lane  -
  shed shed shed lane lane lane lane  -
entrance: quay
objective: conquer
firstPlayer: odile
dice:
  - { id: maul, forms: [heavy-weapon], faces: [0, 1, 2, 2, 3, { name: stun, effect: daze, to: targets }] }
  - { id: arrow, forms: [ranged], faces: [0, 1, 1, 2, 2, { name: barb, effect: bane, to: targets }] }
  - { id: spark, forms: [magic], faces: [tenacity, 0, 1, 1, 2, 3] }
  - { id: shield, forms: [defensive], faces: [tenacity, 1, 1, 2, 2, 3] }
adventurers:
  - id: brannock
    health: 8
    stamina: 3
    magicka: 0
    cooldown: 2
    dice: [combat, combat, maul, shield, shield]
    abilities:
      - { name: sweep, when: action, cost: 2, effect: damage, to: opponents, range: 1 }
  - id: odile
    health: 6
    stamina: 4
    magicka: 0
    cooldown: 2
    dice: [combat, combat, arrow, arrow]
  - id: pell
    health: 5
    stamina: 2
    magicka: 3
    cooldown: 3
    dice: [combat, spark, spark, spark]
    skills: [arcane]
  - id: yarrow
    health: 6
    stamina: 3
    magicka: 2
    cooldown: 2
    tenacity: 2
    dice: [combat, combat, spark]
    abilities:
      - { name: poultice, when: action, cost: 1, effect: heal, amount: 2, to: side, range: 2, pick: true }
companions:
  - { id: mastiff, health: 4, dice: 1, skills: [aggressive] }
enemies:
  - { id: reeve, level: 5, quest: true, at: A1, health: 7, dice: 2, defence: 1, targets: 2, skills: [riposte 1] }
  - { id: hexer, level: 10, at: A4, health: 4, dice: 1, range: 3, skills: [arcane, bane] }
  - { id: bruiser, level: 5, at: C2, health: 6, dice: 2, priority: strongest, skills: [daze] }
  - { id: netter, level: 5, at: C5, health: 5, dice: 1, range: 2, skills: [maim] }
  - { id: horn-blower, level: 1, at: D1, health: 3, dice: 1, skills: [rally cutthroat] }
  - { id: lurcher, level: 1, at: A5, health: 4, dice: 2, skills: [rush] }
reserves:
  - { id: cutthroat, level: 1, health: 4, dice: 2, skills: [aggressive] }
names:
  ru:
    The salt store: Соляной склад
    A battle of real size, for four adventurers and a companion.: Битва в полный размер, на четырёх персонажей и компаньона.
    maul: молот
    stun: оглушить
    arrow: стрела
    barb: зазубрина
    spark: искра
    shield: щит
    brannock: Браннок
    sweep: размах
    odile: Одиль
    pell: Пелл
    yarrow: Ярроу
    poultice: припарка
    mastiff: Мастиф
    reeve: Староста
    hexer: Колдун
    bruiser: Верзила
    netter: Ловец
    horn-blower: Горнист
    lurcher: Борзая
    cutthroat: Головорез
    loft: чердак
    yard: двор
    quay: пристань
    shed: сарай
    lane: переулок
