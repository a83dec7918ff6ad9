rules: battle
name: No room at the door
map: |
  door a a a a
entrance: door
objective: conquer
adventurers:
  - { id: ash, health: 8, stamina: 2, magicka: 0, cooldown: 0, dice: [combat] }
companions:
  - { id: hound, health: 4, dice: 1 }
enemies:
  - { id: post, at: E1, level: 1, health: 4, dice: 0, targets: 0 }
rulings:
  - question: What does a companion do while the entrance is full?
    answer: It waits off the map, and tries again in the next round.
    play: [{ type: end-turn }]
    expect:
      - count(companions) = 0
      - { asked: retreat }
  - question: Must it deploy once there is room, and does it act in that round?
    answer: Yes to both.
    play: [{ type: move, path: [B1, C1] }, { type: end-turn }]
    expect:
      - unit("hound").at = "A1"
      - { asked: route, unit: hound }
names:
  ru:
    No room at the door: У входа нет места
    ash: Эш
    hound: Гончая
    post: Столб
    What does a companion do while the entrance is full?: Что делает компаньон, пока вход занят?
    It waits off the map, and tries again in the next round.: Ждёт за пределами карты и пробует снова в следующем раунде.
    Must it deploy once there is room, and does it act in that round?: Обязан ли он выйти, как только появится место, и ходит ли он в этом раунде?
    Yes to both.: Да, и то и другое.
    door: дверь
    a: первый
