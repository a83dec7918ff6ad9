rules: battle
name: A long stand-off
map: |
  a a a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: A1, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat], defence: 2 }
companions:
  - { id: hound, at: B1, health: 4, dice: 1, move: 0 }
enemies:
  - { id: post, at: E1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: Is round 5 a fatigue round?
    answer: No. Fatigue starts in the round after the counter shows 5.
    play: [end-turn, fight-on, end-turn, fight-on, end-turn, fight-on, end-turn, fight-on]
    expect:
      - not fatigue
      - unit("ash").hp = 8
  - question: Does Defence stop the damage of fatigue?
    answer: No. It is true damage.
    play: [end-turn, fight-on, end-turn, fight-on, end-turn, fight-on, end-turn, fight-on, end-turn, fight-on]
    expect:
      - fatigue
      - unit("ash").hp = 7
  - question: How much do three fatigue rounds in a row cost?
    answer: >-
      1, then 2, then 3: one for each overfatigue die on the track.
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
      ]
    expect:
      - unit("ash").hp = 2
      - unit("ash").overfatigue = 3
  - question: Does fatigue hurt companions or enemies?
    answer: No. Only adventurers tire.
    play: [end-turn, fight-on, end-turn, fight-on, end-turn, fight-on, end-turn, fight-on, end-turn, fight-on]
    expect:
      - unit("hound").hp = 4
      - unit("post").hp = 4
  - question: Which round number does an effect read in the second fatigue round?
    answer: 6. The counter stays on the fatigue face.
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
      ]
    expect:
      - round = 6
names:
  ru:
    A long stand-off: Долгое противостояние
    ash: Эш
    hound: Гончая
    post: Столб
    Is round 5 a fatigue round?: Пятый раунд — это раунд усталости?
    No. Fatigue starts in the round after the counter shows 5.: Нет. Усталость начинается в раунде после того, как счётчик покажет 5.
    Does Defence stop the damage of fatigue?: Останавливает ли защита урон от усталости?
    No. It is true damage.: Нет. Это чистый урон.
    How much do three fatigue rounds in a row cost?: Во что обходятся три раунда усталости подряд?
    "1, then 2, then 3: one for each overfatigue die on the track.": "1, потом 2, потом 3: по одному за каждый кубик переутомления на шкале."
    Does fatigue hurt companions or enemies?: Ранит ли усталость компаньонов и врагов?
    No. Only adventurers tire.: Нет. Устают только персонажи.
    Which round number does an effect read in the second fatigue round?: Какой номер раунда видит эффект во втором раунде усталости?
    6. The counter stays on the fatigue face.: 6. Счётчик остаётся на грани усталости.
    a: первый
