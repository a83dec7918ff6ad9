rules: onslaught
name: An opposing flyer
map: |
  . . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 2 }
  - id: grey
    control: ai
    gate: { at: H1 }
    units:
      - { id: moth, kind: minion, at: C1, health: 3, attack: 0, move: 0, talents: [flying] }
rulings:
  - question: May a minion displace an opposing flyer?
    answer: Yes, and it must when nothing else makes progress.
    expect:
      - unit("ram").at = "D1"
      - unit("moth").at = "B1"
names:
  ru:
    An opposing flyer: Летающий противник
    red: Красные
    ram: Таран
    grey: Серые
    moth: Мотылёк
    May a minion displace an opposing flyer?: Может ли миньон вытеснить летающего противника?
    Yes, and it must when nothing else makes progress.: Да, и даже обязан, если иначе не продвинуться.
