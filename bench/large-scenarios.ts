import type { Setting } from '../analysis/simulation/play-game.js';
import { hexName } from '../pathing/index.js';
import { settingOf } from './row.js';

// One strip of 8 × 4 hexes with its units, repeated down the map. The strips are open to each other.

const COLUMNS = 8;
const ROWS = 4;

function repeat<T>(copies: number, make: (copy: number) => T[]): T[] {
  return Array.from({ length: copies }, (_, copy) => make(copy)).flat();
}

function mapOf(copies: number, word: (column: number, copy: number) => string): string {
  const row = (copy: number): string => repeat(COLUMNS, (column) => [word(column, copy)]).join(' ');
  return repeat(copies, (copy) => Array(ROWS).fill(row(copy))).join('\n');
}

function line<T>(copies: number, name: string, column: number, sheet: (row: number) => T) {
  return repeat(copies * ROWS, (row) => [
    { id: `${name}-${row}`, at: hexName(column, row), ...sheet(row % ROWS) },
  ]);
}

const AURA_AND_MODIFIER = [
  { name: 'banner', modify: 'defence', to: 'allies within 1', add: 1 },
  { name: 'last stand', modify: 'damage-dealt', if: 'self.hp <= self.health / 2', add: 1 },
];

/** Two adventurers and eight enemies to each copy, every one with an aura and a conditional modifier. */
export function battleOfAuras(copies: number): Setting {
  const abilities = AURA_AND_MODIFIER;
  const hero = { health: 6, stamina: 3, magicka: 0, cooldown: 2, dice: ['combat', 'combat'], abilities };
  const foe = (row: number) => ({ level: 1 + row, health: 5, dice: 2, range: 1 + (row % 2), abilities });
  return settingOf(
    JSON.stringify({
      rules: 'battle',
      map: mapOf(copies, (column, copy) => `${column < COLUMNS / 2 ? 'west' : 'east'}${copy}`),
      entrance: 'east0',
      objective: 'conquer',
      adventurers: line(copies, 'hero', COLUMNS - 1, () => hero).filter((_, row) => row % 2 === 0),
      enemies: [...line(copies, 'foe', 0, foe), ...line(copies, 'guard', 1, foe)],
    }),
  );
}

export function battleOfSize(copies: number): Setting {
  const hero = { health: 6, stamina: 3, magicka: 0, cooldown: 2, dice: ['combat', 'combat', 'combat'] };
  return settingOf(
    JSON.stringify({
      rules: 'battle',
      map: mapOf(copies, (column, copy) => `${column < COLUMNS / 2 ? 'west' : 'east'}${copy}`),
      entrance: 'east0',
      objective: 'conquer',
      adventurers: line(copies, 'hero', COLUMNS - 1, () => hero),
      enemies: line(copies, 'foe', 0, (row) => ({
        level: 1 + row,
        health: 5,
        dice: 1,
        range: 1 + (row % 2),
      })),
    }),
  );
}

export function onslaughtOfSize(copies: number): Setting {
  const faction = (id: string, control: string, gate: number, column: number) => ({
    id,
    control,
    gate: { at: hexName(gate, (copies * ROWS) / 2), health: 10 * copies },
    units: line(copies, id, column, (row) => ({
      kind: row === 0 ? 'hero' : 'minion',
      health: 3,
      attack: 1,
      move: 2,
    })),
  });
  return settingOf(
    JSON.stringify({
      rules: 'onslaught',
      map: mapOf(copies, () => '.'),
      factions: [faction('red', 'player', 0, 1), faction('grey', 'ai', COLUMNS - 1, COLUMNS - 2)],
    }),
  );
}
