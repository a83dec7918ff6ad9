rules: onslaught
name: Two rifts
map: |
  . . . . . . . .
   - . - - - . - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: B1, health: 3, attack: 0, move: 1 }
  - id: grey
    control: ai
    gate: { at: H1 }
    units:
      - { id: squatter, kind: minion, at: F2, health: 3, attack: 0, move: 0 }
landmarks:
  - { id: near, at: B2, revealed: true, talents: [riftwalk] }
  - { id: far, at: F2, revealed: true, talents: [riftwalk] }
rulings:
  - question: May a player’s minion end its move on the far rift?
    answer: Yes. The jump costs no movement, and the minion need not take it.
    expect:
      - { unit: ram, ends: [C1, F2] }
  - question: What happens to a unit that stands on the far rift?
    answer: It is defeated.
    play: [{ type: move, path: [B2, F2] }]
    expect:
      - unit("squatter").hp = 0
names:
  ru:
    Two rifts: Два разлома
    red: Красные
    ram: Таран
    grey: Серые
    squatter: Зевака
    near: Ближний
    far: Дальний
    May a player’s minion end its move on the far rift?: Может ли миньон игрока закончить перемещение на дальнем разломе?
    Yes. The jump costs no movement, and the minion need not take it.: Да. Прыжок не тратит движения, и миньон не обязан прыгать.
    What happens to a unit that stands on the far rift?: Что происходит с бойцом, который стоит на дальнем разломе?
    It is defeated.: Он повержен.
