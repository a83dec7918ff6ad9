rules: onslaught
name: At the gate
map: |
  . . . . .
   - - - . -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: archer, kind: minion, at: C1, health: 3, attack: 1, move: 0, range: 2 }
      - { id: knight, kind: hero, at: D2, health: 4, attack: 1, move: 0 }
  - id: grey
    control: ai
    gate: { at: E1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: Does a gate answer an attack from 2 hexes away?
    answer: Yes. It deals 1 to every attacker, at any range.
    play: [{ type: move-minions }, { type: attack, unit: archer }]
    expect:
      - unit("archer").hp = 2
  - question: Is a hero safe beside an opposing gate if it does not attack?
    answer: No. The gate deals it 1 at the end of the attack step.
    play: [{ type: move-minions }, { type: attack, unit: archer }, { type: end-attacks }]
    expect:
      - unit("knight").hp = 3
names:
  ru:
    At the gate: У ворот
    red: Красные
    archer: Лучник
    knight: Рыцарь
    grey: Серые
    reserve: Запасной
    Does a gate answer an attack from 2 hexes away?: Отвечают ли ворота на атаку с расстояния в 2 гекса?
    Yes. It deals 1 to every attacker, at any range.: Да. Они наносят 1 каждому атакующему, на любом расстоянии.
    Is a hero safe beside an opposing gate if it does not attack?: В безопасности ли герой у ворот противника, если он не атакует?
    No. The gate deals it 1 at the end of the attack step.: Нет. В конце шага атаки ворота наносят ему 1.
