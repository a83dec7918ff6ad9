# A battle with rules of its own: initiative, a swamp, an aura and a boss with two forms.
# The party wins by felling the second form, or by holding the belfry until the bell has rung three times.
format: 1
rules: battle
name: The drowned bell
description: A battle with initiative, a swamp, an aura and a boss with two forms.
map: |
  belfry belfry swamp swamp dyke  landing
   belfry dyke   dyke  dyke  dyke  landing
  belfry swamp  swamp swamp swamp landing
entrance: landing
objective: { eliminate: [drowned-abbot] }
options: { endCheck: turn, fatigueAfter: 7 }
stepCosts: { swamp: 2 }
flow:
  - { phase: tide, if: round = 2 or round = 4, text: Something swims in on the tide. }
  - { phase: turns, by: it.initiative }
houseRules:
  - { name: the rising water, when: tide, effect: bring-in, unit: eel, at: D3 }
  - name: bogged down
    text: Whoever stands in the swamp is slow to act.
    for: units on swamp
    modify: initiative
    add: -3
  - name: bell-ringing
    text: An adventurer who ends a round in the belfry with no enemy there rings the bell.
    for: adventurers on belfry
    when: end-of-round
    if: not any(enemies on belfry)
    effect: raise-stat
    stat: peals
endings:
  - { name: the bell has rung three times, if: "sum(adventurers + fallen, it.peals) >= 3", outcome: victory }
adventurers:
  - id: maud
    health: 8
    stamina: 3
    magicka: 0
    cooldown: 2
    dice: [combat, combat, combat]
    stats: { initiative: 4, peals: 0 }
    abilities:
      - { name: lantern, text: Its light steadies those beside it., modify: defence, to: allies within 1, add: 1 }
  - id: perrin
    health: 6
    stamina: 3
    magicka: 0
    cooldown: 3
    dice: [combat, combat, combat]
    stats: { initiative: 7, peals: 0 }
enemies:
  - id: abbot
    level: 5
    at: A2
    health: 7
    dice: 2
    move: 3
    stats: { initiative: 5 }
    abilities:
      - { name: second form, text: What wore the habit stands up., when: defeated, effect: bring-in, unit: drowned-abbot }
  - { id: novice, level: 1, at: C2, health: 3, dice: 1, stats: { initiative: 3 } }
reserves:
  - { id: drowned-abbot, level: 5, health: 12, dice: 3, range: 2, stats: { initiative: 2 } }
  - { id: eel, level: 1, health: 2, dice: 1, move: 4, stats: { initiative: 9 } }
names:
  ru:
    The drowned bell: Затонувший колокол
    A battle with initiative, a swamp, an aura and a boss with two forms.: Битва с инициативой, болотом, аурой и главарём в двух обличьях.
    tide: прилив
    Something swims in on the tide.: С приливом что-то приплывает.
    the rising water: вода прибывает
    bogged down: трясина
    Whoever stands in the swamp is slow to act.: Кто стоит в болоте, тот ходит позже.
    bell-ringing: колокольный звон
    An adventurer who ends a round in the belfry with no enemy there rings the bell.: Персонаж, который заканчивает раунд на колокольне, звонит в колокол, если там нет врагов.
    the bell has rung three times: колокол прозвонил трижды
    maud: Мод
    initiative: инициатива
    peals: удары колокола
    lantern: фонарь
    Its light steadies those beside it.: Его свет придаёт сил тем, кто рядом.
    perrin: Перрин
    abbot: Аббат
    second form: второе обличье
    What wore the habit stands up.: Встаёт то, что скрывалось под рясой.
    novice: Послушник
    drowned-abbot: Утопленник
    eel: Угорь
    belfry: колокольня
    swamp: болото
    dyke: дамба
    landing: причал
