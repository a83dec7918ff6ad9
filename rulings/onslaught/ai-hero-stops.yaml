rules: onslaught
name: A target on the way
map: |
  . . . . . . . .
   - - . - - - - -
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: warlord, kind: hero, at: B1, health: 4, attack: 1, move: 4 }
  - id: blue
    control: player
    gate: { at: H1 }
    units:
      - { id: bait, kind: minion, at: C2, health: 3, attack: 0, move: 0 }
rulings:
  - question: Does an AI hero walk past a unit that it could attack?
    answer: No. It stops on the first hex from which it can damage something.
    expect:
      - unit("warlord").at = "C1"
      - unit("bait").hp = 2
names:
  ru:
    A target on the way: Цель на пути
    grey: Серые
    warlord: Воевода
    blue: Синие
    bait: Приманка
    Does an AI hero walk past a unit that it could attack?: Пройдёт ли герой ИИ мимо бойца, которого мог бы атаковать?
    No. It stops on the first hex from which it can damage something.: Нет. Он останавливается на первом гексе, с которого может нанести урон.
