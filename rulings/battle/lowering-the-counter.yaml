rules: battle
name: A way out of fatigue
map: |
  a a a a
entrance: a
objective: conquer
adventurers:
  - id: ash
    at: A1
    health: 12
    stamina: 2
    magicka: 0
    cooldown: 0
    dice: [combat]
    abilities:
      [
        { name: sip, when: action, effect: lower-counter, amount: 1 },
        { name: draught, when: action, effect: lower-counter, amount: 2 },
        { name: elixir, when: action, effect: lower-counter, amount: 9 },
      ]
enemies:
  - { id: post, at: D1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: What does the counter show if it is lowered by 2 after three fatigue rounds?
    answer: 4. The fatigue face counts as 6, however long it has shown.
    play:
      [
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        { type: use, ability: draught },
      ]
    expect:
      - round = 4
  - question: Does lowering the fatigue face by 1 buy a round without fatigue?
    answer: No. The counter rises from 5 as the next round starts.
    play:
      [
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        { type: use, ability: sip },
        end-turn,
        fight-on,
      ]
    expect:
      - fatigue
      - unit("ash").hp = 9
  - question: Does lowering it by 2 buy one?
    answer: Yes, exactly one.
    play:
      [
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        end-turn,
        fight-on,
        { type: use, ability: draught },
        end-turn,
        fight-on,
      ]
    expect:
      - round = 5 and not fatigue
      - unit("ash").hp = 11
  - question: Can the counter go below 1?
    answer: No. It stops at 1, and rises to 2 in the next round.
    play: [{ type: use, ability: elixir }, { type: end-turn }, { type: fight-on }]
    expect:
      - round = 2
names:
  ru:
    A way out of fatigue: Выход из усталости
    ash: Эш
    sip: глоток
    draught: настой
    elixir: эликсир
    post: Столб
    What does the counter show if it is lowered by 2 after three fatigue rounds?: Что покажет счётчик, если уменьшить его на 2 после трёх раундов усталости?
    4. The fatigue face counts as 6, however long it has shown.: 4. Грань усталости считается за 6, сколько бы она ни держалась.
    Does lowering the fatigue face by 1 buy a round without fatigue?: Даст ли раунд без усталости уменьшение счётчика на 1 с грани усталости?
    No. The counter rises from 5 as the next round starts.: Нет. В начале следующего раунда счётчик вырастет с 5.
    Does lowering it by 2 buy one?: А уменьшение на 2?
    Yes, exactly one.: Да, ровно один.
    Can the counter go below 1?: Может ли счётчик опуститься ниже 1?
    No. It stops at 1, and rises to 2 in the next round.: Нет. Он останавливается на 1 и в следующем раунде вырастает до 2.
    a: первый
