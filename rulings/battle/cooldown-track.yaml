rules: battle
name: A crowded track
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - id: ash
    at: A1
    health: 8
    stamina: 2
    magicka: 0
    cooldown: 2
    dice: [combat, combat]
    track: [overfatigue, combat, combat]
  - id: wren
    at: B1
    health: 8
    stamina: 2
    magicka: 0
    cooldown: 0
    dice: [combat, combat]
    track:
      [
        light-fatigue,
        light-fatigue,
        light-fatigue,
        light-fatigue,
        light-fatigue,
        light-fatigue,
        light-fatigue,
        light-fatigue,
        light-fatigue,
        light-fatigue,
        light-fatigue,
        light-fatigue,
        light-fatigue,
      ]
enemies:
  - { id: post, at: C1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Does recovery get rid of overfatigue?
    answer: No. It uses up one of the places and goes back to the tail, so only one die is ready again.
    expect:
      - unit("ash").overfatigue = 1
      - unit("ash").ready = 1
  - question: What happens to a rolled die when the track is full?
    answer: It is lost for the battle, and the last die on the track turns into overfatigue.
    play:
      - { type: end-turn }
      - { type: engage, form: light-weapon }
      - { type: target, target: post }
      - { type: take-dice, die: combat, count: 1 }
      - { type: roll, face: 1 }
    expect:
      - unit("wren").combatDice = 1
      - unit("wren").overfatigue = 1
      - unit("wren").track = 13
names:
  ru:
    A crowded track: Переполненная шкала
    ash: Эш
    wren: Рен
    post: Столб
    Does recovery get rid of overfatigue?: Избавляет ли восстановление от переутомления?
    No. It uses up one of the places and goes back to the tail, so only one die is ready again.: Нет. Оно занимает одно из мест и возвращается в конец шкалы, поэтому снова готов только один кубик.
    What happens to a rolled die when the track is full?: Что происходит с брошенным кубиком, если шкала заполнена?
    It is lost for the battle, and the last die on the track turns into overfatigue.: Он потерян до конца битвы, а последний кубик на шкале становится переутомлением.
    a: первый
