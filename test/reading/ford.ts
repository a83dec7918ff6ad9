export const FORD = `format: 1
rules: battle
name: The ford
options: { fatigueAfter: 5 }
map: |
  a a a b b e
   a a - b b e
  a a a b b e
entrance: e
objective: conquer
firstPlayer: wren
adventurers:
  - { id: ash, at: F1, health: 6, stamina: 3, magicka: 2, cooldown: 2, dice: [combat, combat] }
  - { id: wren, health: 5, hp: 4, stamina: 2, magicka: 3, cooldown: 2, dice: [combat] }
companions:
  - { id: hound, health: 3, dice: 1 }
enemies:
  - { id: chief, level: 5, at: A1, health: 6, range: 2, dice: 2, defence: 1, priority: weakest, skills: [bane, enfeeble 1] }
  - { id: runner, level: 1, at: A3, health: 2, dice: 1, move: 3, mark: F3 }
`;

/** The ford with each piece of text replaced. Each must be there. */
export function ford(...changes) {
  return changes.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The ford has no ${from}`);
    return text.replace(from, () => to);
  }, FORD);
}
