rules: onslaught
name: A slow minion beside a rift
map: |
  . . . . . . . . .
   - . - - - . - - -
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: grub, kind: minion, at: B1, health: 3, attack: 0, move: 1 }
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
landmarks:
  - { id: near, at: B2, revealed: true, talents: [riftwalk] }
  - { id: far, at: F2, revealed: true, talents: [riftwalk] }
rulings:
  - question: Does an AI minion jump if it would have to stop on the far rift?
    answer: No. It never ends there, so it walks.
    expect:
      - unit("grub").at = "C1"
names:
  ru:
    A slow minion beside a rift: Медленный миньон у разлома
    grey: Серые
    grub: Личинка
    blue: Синие
    reserve: Запасной
    near: Ближний
    far: Дальний
    Does an AI minion jump if it would have to stop on the far rift?: Прыгнет ли миньон ИИ, если ему придётся остановиться на дальнем разломе?
    No. It never ends there, so it walks.: Нет. Там он никогда не останавливается, поэтому идёт пешком.
