rules: battle
name: Two abilities at one timing
map: |
  a a a a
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
    hp: 1
    abilities:
      [
        { name: poison, when: end-of-turn, effect: true-damage },
        { name: salve, when: end-of-turn, effect: heal },
      ]
enemies:
  - { id: post, at: D1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Who orders two effects that are due together?
    answer: The players.
    play: [{ type: end-turn }]
    expect:
      - { asked: effect-order, by: party }
  - question: May the healing be put first, so that the adventurer survives?
    answer: Yes.
    play: [{ type: end-turn }, { type: effect.first, unit: ash, ability: salve }]
    expect:
      - unit("ash").hp = 1
      - { asked: retreat }
names:
  ru:
    Two abilities at one timing: Две способности в один момент
    ash: Эш
    poison: яд
    salve: мазь
    post: Столб
    Who orders two effects that are due together?: Кто выбирает порядок двух эффектов, которые срабатывают одновременно?
    The players.: Игроки.
    May the healing be put first, so that the adventurer survives?: Можно ли поставить лечение первым, чтобы персонаж выжил?
    Yes.: Да.
    a: первый
