rules: onslaught
name: A new neighbour and an old one
map: |
  . . . . . . . . .
   - . . - - - - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: lancer, kind: minion, at: B1, health: 3, attack: 0, move: 1, talents: [impale] }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: old, kind: minion, at: B2, health: 3, attack: 0, move: 0 }
      - { id: new, kind: minion, at: D1, health: 3, attack: 0, move: 0 }
rulings:
  - question: Does impale hurt a unit that was already next to its owner?
    answer: No, only those that it is newly next to.
    expect:
      - unit("new").hp = 2
      - unit("old").hp = 3
names:
  ru:
    A new neighbour and an old one: Новый сосед и старый
    red: Красные
    lancer: Улан
    blue: Синие
    scout: Разведчик
    old: Старый
    new: Новый
    Does impale hurt a unit that was already next to its owner?: Ранит ли пронзание бойца, который уже стоял рядом с его владельцем?
    No, only those that it is newly next to.: Нет, только тех, кто стал соседом сейчас.
