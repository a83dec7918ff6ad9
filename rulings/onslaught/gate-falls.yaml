rules: onslaught
name: The last blow
map: |
  . . . .
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - { id: ram, kind: minion, at: C1, health: 3, attack: 1, move: 0, hp: 1 }
  - id: grey
    control: ai
    gate: { at: D1, hp: 1 }
    units:
      - { id: reserve, kind: minion, health: 3, attack: 0, move: 0 }
rulings:
  - question: Does a falling gate still answer, and who wins if that defeats the attacker?
    answer: It does answer. The attacker’s team wins all the same.
    expect:
      - unit("ram").hp = 0
      - { outcome: gate-fallen, winner: red }
names:
  ru:
    The last blow: Последний удар
    red: Красные
    ram: Таран
    grey: Серые
    reserve: Запасной
    Does a falling gate still answer, and who wins if that defeats the attacker?: Отвечают ли падающие ворота и кто побеждает, если ответ повергнет атакующего?
    It does answer. The attacker’s team wins all the same.: Отвечают. Команда атакующего всё равно побеждает.
