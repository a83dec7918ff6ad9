rules: battle
name: Two maimed enemies
map: |
  a a a
entrance: a
objective: conquer
adventurers:
  - { id: ash, at: B1, health: 10, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
enemies:
  - { id: wisp, at: A1, level: 5, health: 4, dice: 2, skills: [arcane], statuses: [maim] }
  - { id: wolf, at: C1, level: 1, health: 4, dice: 2, statuses: [maim] }
rulings:
  - question: A maimed enemy whose damage is true rolls 2 and 2. How much does it deal?
    answer: 4. Maim does not halve true damage.
    play: [{ type: end-turn }, { type: roll, face: 2 }, { type: roll, face: 2 }]
    expect:
      - unit("ash").hp = 6
  - question: A maimed enemy rolls 2 and 1. Is half of that rounded up?
    answer: No, down. It deals 1.
    play:
      - { type: end-turn }
      - { type: roll, face: 0 }
      - { type: roll, face: 0 }
      - { type: roll, face: 2 }
      - { type: roll, face: 1 }
    expect:
      - unit("ash").hp = 9
names:
  ru:
    Two maimed enemies: Два врага с увечьем
    ash: Эш
    wisp: Огонёк
    wolf: Волк
    A maimed enemy whose damage is true rolls 2 and 2. How much does it deal?: У врага с увечьем и чистым уроном выпадает 2 и 2. Сколько он наносит?
    4. Maim does not halve true damage.: 4. Увечье не уменьшает чистый урон вдвое.
    A maimed enemy rolls 2 and 1. Is half of that rounded up?: У врага с увечьем выпадает 2 и 1. Округляется ли половина вверх?
    No, down. It deals 1.: Нет, вниз. Он наносит 1.
    a: первый
