rules: battle
name: One blow from the end
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], hp: 1 }
companions:
  - { id: hound, at: C1, health: 4, dice: 1 }
enemies:
  - { id: wolf, at: B1, level: 1, health: 1, dice: 1 }
rulings:
  - question: Is the battle won at the moment when the last enemy falls?
    answer: No. The round is played out, and the end is checked only then.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: wolf }
      - { type: roll, face: 1 }
      - { type: end-turn }
    expect:
      - { outcome: none }
      - { asked: route, unit: hound }
  - question: Is it won once that round is over?
    answer: Yes, if the objective still holds.
    play:
      - { type: engage, form: light-weapon }
      - { type: target, target: wolf }
      - { type: roll, face: 1 }
      - { type: end-turn }
      - { type: stay }
    expect:
      - { outcome: victory, rule: battle.end.objective }
  - question: May the party retreat in the middle of a round?
    answer: No. It may do so only after the end check.
    expect:
      - { refused: { type: retreat }, rule: battle.end.retreat }
  - question: Is the battle lost if the last adventurer falls while a companion stands?
    answer: Yes.
    play: [{ type: end-turn }, { type: no-target }, { type: roll, face: 1 }]
    expect:
      - { outcome: defeat, rule: battle.end.defeat }
names:
  ru:
    One blow from the end: За один удар до конца
    ash: Эш
    hound: Гончая
    wolf: Волк
    Is the battle won at the moment when the last enemy falls?: Выиграна ли битва в тот миг, когда повержен последний враг?
    No. The round is played out, and the end is checked only then.: Нет. Раунд доигрывается, и только потом проверяется конец.
    Is it won once that round is over?: Выиграна ли она, когда этот раунд закончился?
    Yes, if the objective still holds.: Да, если задача по-прежнему выполнена.
    May the party retreat in the middle of a round?: Может ли отряд отступить посреди раунда?
    No. It may do so only after the end check.: Нет. Только после проверки конца.
    Is the battle lost if the last adventurer falls while a companion stands?: Проиграна ли битва, если последний персонаж повержен, а компаньон ещё стоит?
    Yes.: Да.
    a: первый
