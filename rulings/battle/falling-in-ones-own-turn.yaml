rules: battle
name: Bane at 1 HP
map: |
  a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], hp: 1, track: [bane] }
  - { id: wren, at: B1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: post, at: D1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Does an adventurer who is defeated as their turn starts still act?
    answer: No. The rest of the turn is lost.
    expect:
      - unit("ash").hp = 0
      - { asked: action, unit: wren }
names:
  ru:
    Bane at 1 HP: Порча при 1 ОЗ
    ash: Эш
    wren: Рен
    post: Столб
    Does an adventurer who is defeated as their turn starts still act?: Действует ли персонаж, который повержен в начале своего хода?
    No. The rest of the turn is lost.: Нет. Остаток хода пропадает.
    a: первый
