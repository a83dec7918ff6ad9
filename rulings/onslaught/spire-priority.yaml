rules: onslaught
name: A hero and a minion under fire
map: |
  . . . . . .
   - . . - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: knight, kind: hero, at: B2, health: 4, attack: 0, move: 0 }
      - { id: ram, kind: minion, at: C1, health: 3, attack: 0, move: 0, hp: 2 }
  - id: grey
    control: ai
    gate: { at: F1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
    spires:
      - { id: tower, at: C2, upgrades: [attack] }
rulings:
  - question: Does an AI spire fire at a hero that it can damage, or at a minion that it can defeat?
    answer: At the minion. What it can defeat comes first, judged on its best roll.
    play: [{ type: move-minions }, { type: roll, face: 1 }]
    expect:
      - unit("ram").hp = 1
      - unit("knight").hp = 4
names:
  ru:
    A hero and a minion under fire: Герой и миньон под огнём
    red: Красные
    knight: Рыцарь
    ram: Таран
    grey: Серые
    reserve: Запасной
    tower: Башня
    Does an AI spire fire at a hero that it can damage, or at a minion that it can defeat?: "В кого стреляет шпиль ИИ: в героя, которого может ранить, или в миньона, которого может победить?"
    At the minion. What it can defeat comes first, judged on its best roll.: В миньона. Сначала идут те, кого можно победить, считая по лучшему броску.
