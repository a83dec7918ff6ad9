rules: battle
name: The boss returns
map: |
  a a a
entrance: a
objective: { eliminate: [wraith] }
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - id: lich
    at: B1
    level: 1
    health: 1
    dice: 0
    targets: 0
    abilities: [{ name: second form, when: defeated, effect: bring-in, unit: wraith }]
reserves:
  - { id: wraith, level: 1, health: 1, dice: 0, targets: 0 }
rulings:
  - question: Does a reserve count as eliminated before it has arrived?
    answer: No. It must come and be defeated.
    play: [{ type: end-turn }]
    expect:
      - { asked: retreat }
names:
  ru:
    The boss returns: Главарь возвращается
    ash: Эш
    lich: Лич
    second form: второе обличье
    wraith: Дух
    Does a reserve count as eliminated before it has arrived?: Считается ли боец из резерва устранённым, пока он не появился?
    No. It must come and be defeated.: Нет. Он должен появиться и быть повержен.
    a: первый
