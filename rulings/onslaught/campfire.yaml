rules: onslaught
name: No opposing unit is left
map: |
  . . . . . . .
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: knight, kind: hero, at: C1, health: 4, attack: 1, move: 2 }
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 2 }
  - id: grey
    control: ai
    gate: { at: G1 }
rulings:
  - question: May a hero act once no opposing unit is in play?
    answer: No. It sits out the wave, but the minions go on and may displace it.
    expect:
      - { journal: moved, units: [ram] }
      - unit("knight").at = "B1"
names:
  ru:
    No opposing unit is left: Бойцов противника не осталось
    red: Красные
    knight: Рыцарь
    ram: Таран
    grey: Серые
    May a hero act once no opposing unit is in play?: Может ли герой действовать, когда в игре нет бойцов противника?
    No. It sits out the wave, but the minions go on and may displace it.: Нет. Он пропускает остаток волны, а миньоны идут дальше и могут его вытеснить.
