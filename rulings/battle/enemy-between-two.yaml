rules: battle
name: Prey on both sides
map: |
  a a a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], hp: 5 }
  - { id: wren, at: G1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], hp: 3 }
enemies:
  - { id: wolf, at: D1, level: 1, health: 4, dice: 1 }
rulings:
  - question: Which way does an enemy go when two units are equally near?
    answer: Towards the one that fits its priority, here the weakest by HP now.
    expect:
      - { unit: wolf, ends: [F1] }
  - question: Does it go for a weaker unit that is farther away?
    answer: No. Nearness comes first, and priority only settles a tie.
    play: [{ type: move, path: [B1] }]
    expect:
      - { unit: wolf, ends: [C1] }
  - question: Who decides when they are equally near and equally weak?
    answer: The party.
    play: [{ type: correct, unit: ash, hp: 3 }, { type: end-turn }, { type: end-turn }]
    expect:
      - { asked: route, unit: wolf, by: party }
      - { unit: wolf, ends: [B1, F1] }
names:
  ru:
    Prey on both sides: Добыча с двух сторон
    ash: Эш
    wren: Рен
    wolf: Волк
    Which way does an enemy go when two units are equally near?: Куда идёт враг, если два бойца одинаково близко?
    Towards the one that fits its priority, here the weakest by HP now.: К тому, кто подходит под его приоритет; здесь — к слабейшему по текущим ОЗ.
    Does it go for a weaker unit that is farther away?: Пойдёт ли он к более слабому бойцу, который стоит дальше?
    No. Nearness comes first, and priority only settles a tie.: Нет. Сначала учитывается близость, а приоритет решает только при равенстве.
    Who decides when they are equally near and equally weak?: Кто решает, если они одинаково близки и одинаково слабы?
    The party.: Отряд.
    a: первый
