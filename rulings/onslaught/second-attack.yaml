rules: onslaught
name: A granted attack
map: |
  . . . . . . . . .
   - . - - - - - - -
options: { roundLimit: 1 }
factions:
  - id: red
    control: player
    gate: { at: A1 }
    units:
      - id: ram
        kind: minion
        at: C1
        health: 3
        attack: 1
        move: 0
        abilities: [{ name: frenzy, when: after-attack, effect: extra-attack, uses: 1 }]
  - id: blue
    control: player
    gate: { at: I1 }
    units:
      - { id: scout, kind: hero, at: H1, health: 4, attack: 0, move: 1 }
      - { id: guard, kind: minion, at: D1, health: 6, attack: 1, move: 0 }
    spires:
      - { id: tower, at: B2, upgrades: [attack] }
rulings:
  - question: A unit is granted a second attack on the same defender. Is it struck back or fired at again?
    answer: Neither. The defender has used its retaliation, and the spires have had their step.
    play: [{ type: roll, face: 0 }, { type: target, target: guard }, { type: target, target: guard }]
    expect:
      - unit("guard").hp = 4
      - unit("ram").hp = 2
names:
  ru:
    A granted attack: Лишняя атака
    red: Красные
    ram: Таран
    frenzy: неистовство
    blue: Синие
    scout: Разведчик
    guard: Стражник
    tower: Башня
    A unit is granted a second attack on the same defender. Is it struck back or fired at again?: Боец получает вторую атаку по тому же защитнику. Ждёт ли его новый ответный удар или новый выстрел?
    Neither. The defender has used its retaliation, and the spires have had their step.: Ни то, ни другое. Защитник уже ответил, а шаг шпилей прошёл.
