rules: battle
name: Thorns against thorns
map: |
  a a
entrance: a
objective: conquer
adventurers:
  - id: ash
    at: A1
    health: 8
    stamina: 2
    magicka: 0
    cooldown: 0
    dice: [combat]
    abilities: [{ name: thorns, when: damaged, effect: damage, to: attacker }]
enemies:
  - id: briar
    at: B1
    level: 1
    health: 4
    dice: 0
    targets: 0
    abilities: [{ name: thorns, when: damaged, effect: damage, to: attacker }]
rulings:
  - question: Two units each hurt whoever hurts them. Does that go on until one falls?
    answer: No. An ability does not fire within its own consequences, so each fires once.
    play: [{ type: engage, form: light-weapon }, { type: target, target: briar }, { type: roll, face: 1 }]
    expect:
      - { journal: damaged, units: [briar, ash, briar] }
      - unit("briar").hp = 2
      - unit("ash").hp = 7
names:
  ru:
    Thorns against thorns: Шипы против шипов
    ash: Эш
    thorns: шипы
    briar: Терновник
    Two units each hurt whoever hurts them. Does that go on until one falls?: Каждый из двух бойцов ранит того, кто ранил его. Длится ли это, пока один не падёт?
    No. An ability does not fire within its own consequences, so each fires once.: Нет. Способность не срабатывает от собственных последствий, поэтому каждая сработает один раз.
    a: первый
