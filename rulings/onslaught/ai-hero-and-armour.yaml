rules: onslaught
name: A target that it cannot hurt
map: |
  . . . . . . . .
   - - . - - - - -
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: warlord, kind: hero, at: B1, health: 4, attack: 1, move: 2 }
  - id: blue
    control: player
    gate: { at: H1 }
    units:
      - { id: tortoise, kind: minion, at: C2, health: 3, attack: 0, move: 0, talents: [armored] }
rulings:
  - question: Does an AI hero stop for a unit that it cannot damage, or attack it?
    answer: Neither. It takes its whole move, and holds back its attack.
    expect:
      - unit("warlord").at = "D1"
      - { journal: attacked, units: [] }
names:
  ru:
    A target that it cannot hurt: Цель, которую не ранить
    grey: Серые
    warlord: Воевода
    blue: Синие
    tortoise: Черепаха
    Does an AI hero stop for a unit that it cannot damage, or attack it?: Остановится ли герой ИИ ради бойца, которому не может нанести урон, и атакует ли его?
    Neither. It takes its whole move, and holds back its attack.: Ни то, ни другое. Он тратит всё движение и не атакует.
