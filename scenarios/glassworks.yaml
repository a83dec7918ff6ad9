format: 1
rules: battle
name: The glassworks
description: A small battle with skills, statuses and dice of its own.
map: |
  furnace furnace floor floor door
   furnace floor   floor floor door
entrance: door
objective: conquer
statuses:
  scorched:
    text: It burns once more before it cools.
    shed: end-of-turn
    abilities: [{ when: end-of-turn, effect: true-damage }]
  cracked:
    text: The next blow finds the crack.
    shed: damaged
    abilities: [{ modify: damage-taken, add: 2 }]
skills:
  molten:
    text: Whoever it hurts is scorched.
    abilities: [{ when: dealing-damage, if: hit.kind = "attack", effect: scorched, to: other }]
  shatter:
    text: It bursts when it falls.
    takes: number
    abilities: [{ when: defeated, effect: damage, to: units next to self, amount: N }]
dice:
  - id: hammer
    forms: [heavy-weapon]
    faces: [0, 1, 2, 2, { name: crack, value: 1, effect: cracked, to: targets }, { name: shove, value: 2, effect: push, to: targets }]
  - { id: tongs, forms: [light-weapon, heavy-weapon], slots: true, faces: [0, 1, 1, 1, 2, tenacity] }
adventurers:
  - id: odile
    health: 8
    bonusHp: 2
    stamina: 3
    magicka: 0
    cooldown: 2
    dice: [combat, hammer, hammer, tongs]
    abilities:
      - { name: quench, when: action, if: self.hp < self.health, cost: 1, effect: heal, amount: 2 }
enemies:
  - { id: gaffer, level: 5, at: A1, health: 7, dice: 2, skills: [molten] }
  - { id: glass-cat, level: 1, at: B2, health: 2, dice: 1, skills: [dodge, shatter 2] }
names:
  ru:
    The glassworks: Стекольный завод
    A small battle with skills, statuses and dice of its own.: Небольшая битва со своими навыками, состояниями и кубиками.
    scorched: ожог
    It burns once more before it cools.: Обжигает ещё раз, прежде чем остыть.
    cracked: трещина
    The next blow finds the crack.: Следующий удар приходится в трещину.
    molten: расплав
    Whoever it hurts is scorched.: Тот, кого он ранит, получает ожог.
    shatter: осколки
    It bursts when it falls.: Погибая, разлетается вдребезги.
    hammer: молоток
    crack: расколоть
    shove: толчок
    tongs: щипцы
    odile: Одиль
    quench: остудить
    gaffer: Стеклодув
    glass-cat: Стеклянный кот
    furnace: печь
    floor: цех
    door: дверь
