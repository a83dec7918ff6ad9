rules: battle
name: Two rounds to last
map: |
  a a a
entrance: a
objective: { survive: 2 }
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: post, at: B1, level: 1, health: 1, dice: 0, targets: 0 }
rulings:
  - question: Does clearing the map win a battle whose objective is to survive?
    answer: No. The party must still last the rounds.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: post }
      - { type: roll, face: 1 }
      - { type: end-turn }
    expect:
      - { asked: retreat }
  - question: Is it won as the last round starts, or as it ends?
    answer: As it ends.
    play: [{ type: end-turn }, { type: fight-on }]
    expect:
      - { outcome: none }
      - { accepted: { type: end-turn } }
  - question: Is it won with an enemy still standing?
    answer: Yes.
    play: [{ type: end-turn }, { type: fight-on }, { type: end-turn }]
    expect:
      - { outcome: victory }
names:
  ru:
    Two rounds to last: Продержаться два раунда
    ash: Эш
    post: Столб
    Does clearing the map win a battle whose objective is to survive?: Выиграна ли битва на выживание, если на карте не осталось врагов?
    No. The party must still last the rounds.: Нет. Отряд всё равно должен продержаться все раунды.
    Is it won as the last round starts, or as it ends?: Победа наступает в начале последнего раунда или в конце?
    As it ends.: В конце.
    Is it won with an enemy still standing?: Выиграна ли она, если враг ещё стоит?
    Yes.: Да.
    a: первый
