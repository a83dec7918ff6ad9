rules: battle
name: A ram and its mark
map: |
  a a a a a
   - - - a -
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: D2, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: ram, at: E1, level: 1, health: 4, dice: 0, mark: A1, move: 2 }
rulings:
  - question: Does a marcher stop to fight a unit next to it?
    answer: No. It must advance on its mark, and engages from where it ends.
    expect:
      - { unit: ram, ends: [C1], mayStay: false }
  - question: When is the battle lost to a marcher?
    answer: At the end check of the round in which it stands on its mark.
    play: [{ type: end-turn }, { type: fight-on }, { type: end-turn }]
    expect:
      - unit("ram").at = "A1"
      - { outcome: defeat, rule: battle.enemy.march }
names:
  ru:
    A ram and its mark: Таран и его метка
    ash: Эш
    ram: Таран
    Does a marcher stop to fight a unit next to it?: Останавливается ли идущий к метке враг, чтобы сразиться с соседом?
    No. It must advance on its mark, and engages from where it ends.: Нет. Он обязан идти к метке и вступает в схватку оттуда, где остановился.
    When is the battle lost to a marcher?: Когда идущий к метке враг приносит отряду поражение?
    At the end check of the round in which it stands on its mark.: При проверке конца того раунда, в котором он стоит на своей метке.
    a: первый
