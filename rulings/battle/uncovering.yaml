rules: battle
name: A token to carry out
map: |
  door door hall hall hall
entrance: door
objective: { uncover: 1 }
tokens: [hall]
adventurers:
  - { id: ash, at: B1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: post, at: E1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Is an uncover objective won by picking up the last token?
    answer: No. The party must also retreat with it.
    play: [{ type: move, path: [C1] }, { type: end-turn }]
    expect:
      - tokens = 1
      - { asked: retreat }
  - question: Does a retreat with the tokens count as a victory?
    answer: Yes.
    play: [{ type: move, path: [C1] }, { type: end-turn }, { type: retreat }]
    expect:
      - { outcome: victory }
names:
  ru:
    A token to carry out: Жетон, который надо вынести
    ash: Эш
    post: Столб
    Is an uncover objective won by picking up the last token?: Выполнена ли задача «добыча», как только поднят последний жетон?
    No. The party must also retreat with it.: Нет. Отряд должен ещё отступить с ним.
    Does a retreat with the tokens count as a victory?: Считается ли победой отступление с жетонами?
    Yes.: Да.
    door: дверь
    hall: зал
