rules: onslaught
name: The AI picks a target
map: |
  . . . . . . .
   - . . - - - -
options: { roundLimit: 1 }
factions:
  - id: grey
    control: ai
    gate: { at: A1 }
    units:
      - { id: drone, kind: minion, at: C1, health: 3, attack: 1, move: 0 }
  - id: blue
    control: player
    gate: { at: G1 }
    units:
      - { id: scout, kind: hero, at: F1, health: 4, attack: 0, move: 1 }
      - { id: knight, kind: hero, at: D1, health: 4, attack: 0, move: 0 }
      - { id: runt, kind: minion, at: C2, health: 3, attack: 0, move: 0, hp: 1 }
rulings:
  - question: Does an AI minion attack a hero that it can damage, or a minion that it can defeat?
    answer: The minion. What it can defeat comes first.
    expect:
      - unit("runt").hp = 0
      - unit("knight").hp = 4
names:
  ru:
    The AI picks a target: ИИ выбирает цель
    grey: Серые
    drone: Трутень
    blue: Синие
    scout: Разведчик
    knight: Рыцарь
    runt: Заморыш
    Does an AI minion attack a hero that it can damage, or a minion that it can defeat?: "Кого атакует миньон ИИ: героя, которого может ранить, или миньона, которого может победить?"
    The minion. What it can defeat comes first.: Миньона. Сначала идут те, кого можно победить.
