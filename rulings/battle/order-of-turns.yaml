rules: battle
name: Who goes when
map: |
  a a a a a a a a a
entrance: a
objective: conquer
firstPlayer: wren
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
  - { id: wren, at: B1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
companions:
  - { id: hound, at: C1, health: 4, dice: 1, move: 0 }
  - { id: hawk, at: D1, health: 4, dice: 1, move: 0 }
enemies:
  - { id: rat, at: F1, level: 1, health: 4, dice: 0, targets: 0 }
  - { id: ogre, at: G1, level: 5, health: 4, dice: 0, targets: 0 }
  - { id: crow, at: H1, level: 1, health: 4, dice: 0, targets: 0 }
  - { id: witch, at: I1, level: 1, health: 4, dice: 0, targets: 0, quest: true }
rulings:
  - question: Who takes the first turn of a round?
    answer: The first player, wherever that adventurer is listed. The turn then passes clockwise.
    play: [{ type: end-turn }]
    expect:
      - { journal: turn-started, units: [wren, ash] }
      - { asked: action, unit: ash }
  - question: May a companion go before an adventurer?
    answer: No. Every adventurer goes first, and then the party orders its companions.
    play: [{ type: end-turn }, { type: end-turn }]
    expect:
      - { journal: turn-started, units: [wren, ash] }
      - { asked: companion-order }
  - question: Does a quest enemy of level 1 go before an ordinary enemy of level 5?
    answer: Yes. Quest enemies go first, then the highest level, and the party orders equal levels.
    play:
      - { type: end-turn }
      - { type: end-turn }
      - { type: take-turn, unit: hawk }
      - { type: take-turn, unit: crow }
    expect:
      - { journal: turn-started, units: [wren, ash, hawk, hound, witch, ogre, crow, rat] }
  - question: Must the party keep the order that it gave its companions last round?
    answer: No. It chooses again in every round.
    play:
      - { type: end-turn }
      - { type: end-turn }
      - { type: take-turn, unit: hawk }
      - { type: take-turn, unit: crow }
      - { type: fight-on }
      - { type: end-turn }
      - { type: end-turn }
    expect:
      - { accepted: { type: take-turn, unit: hound } }
  - question: Does a defeated unit still take its turn?
    answer: No. It is passed over.
    play:
      - { type: correct, unit: ogre, hp: 0 }
      - { type: end-turn }
      - { type: end-turn }
      - { type: take-turn, unit: hound }
      - { type: take-turn, unit: rat }
    expect:
      - { journal: turn-started, units: [wren, ash, hound, hawk, witch, rat, crow] }
names:
  ru:
    Who goes when: Кто когда ходит
    ash: Эш
    wren: Рен
    hound: Гончая
    hawk: Ястреб
    rat: Крыса
    ogre: Огр
    crow: Ворон
    witch: Ведьма
    Who takes the first turn of a round?: Кто ходит в раунде первым?
    The first player, wherever that adventurer is listed. The turn then passes clockwise.: Первый игрок, где бы его персонаж ни стоял в списке. Дальше ход идёт по часовой стрелке.
    May a companion go before an adventurer?: Может ли компаньон ходить раньше персонажа?
    No. Every adventurer goes first, and then the party orders its companions.: Нет. Сначала ходят все персонажи, а затем отряд выбирает порядок компаньонов.
    Does a quest enemy of level 1 go before an ordinary enemy of level 5?: Ходит ли сюжетный враг 1-го уровня раньше обычного врага 5-го?
    Yes. Quest enemies go first, then the highest level, and the party orders equal levels.: Да. Сначала ходят сюжетные враги, затем — по убыванию уровня, а при равных уровнях порядок выбирает отряд.
    Must the party keep the order that it gave its companions last round?: Обязан ли отряд сохранять порядок компаньонов с прошлого раунда?
    No. It chooses again in every round.: Нет. Он выбирает заново в каждом раунде.
    Does a defeated unit still take its turn?: Получает ли ход поверженный боец?
    No. It is passed over.: Нет. Его пропускают.
    a: первый
