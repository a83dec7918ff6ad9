rules: battle
name: Weaker prey is near
map: |
  a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: B1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
  - { id: wren, at: E1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], hp: 1 }
enemies:
  - { id: wolf, at: C1, level: 1, health: 4, dice: 1 }
rulings:
  - question: Does an enemy that can already target someone walk to a weaker unit?
    answer: No. It stays, and strikes what it can.
    play: [{ type: end-turn }, { type: end-turn }, { type: roll, face: 1 }]
    expect:
      - unit("wolf").at = "C1"
      - unit("ash").hp = 7
names:
  ru:
    Weaker prey is near: Рядом добыча послабее
    ash: Эш
    wren: Рен
    wolf: Волк
    Does an enemy that can already target someone walk to a weaker unit?: Пойдёт ли к более слабому бойцу враг, у которого уже есть цель?
    No. It stays, and strikes what it can.: Нет. Он стоит на месте и бьёт того, кого может.
    a: первый
