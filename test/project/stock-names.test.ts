// Stock skills, talents and statuses are data, so the rules must work without knowing their names.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { STOCK_SKILLS } from '../../model/battle/skills.js';
import { STOCK_STATUSES as BATTLE_STATUSES } from '../../model/battle/statuses.js';
import { STOCK_STATUSES as WAVE_STATUSES } from '../../model/onslaught/statuses.js';
import { STOCK_TALENTS } from '../../model/onslaught/talents.js';

const NAMES = Object.keys({ ...STOCK_SKILLS, ...STOCK_TALENTS, ...BATTLE_STATUSES, ...WAVE_STATUSES });

/** Words that are a stock name and also mean something else there. */
const NAMESAKES = [
  // A battle's engage is an action. The talent of that name belongs to the wave.
  [/\/battle\//, 'engage'],
  // What a restriction forbids.
  [/\/effects\.ts$/, 'healing'],
  // A state, and an adventurer's step of taking dice back.
  [/^machines\/battle\//, 'rush recover'],
  // The released kind of an early attack, and the reason of a displacement, whichever ability allows them.
  [/^guards\/onslaught\/attackers\.ts$/, 'quick-strike'],
  [/^actions\/onslaught\/stepping\.ts$/, 'swap'],
  // The readings of two options.
  [/^rulesets\/onslaught\/readings\.ts$/, 'swap flying'],
] as const;

function namesIn(file, source) {
  const code = source.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/gm, '');
  const allowed = NAMESAKES.flatMap(([where, names]) => (where.test(file) ? names.split(' ') : []));
  const isNamed = (name) =>
    new RegExp(
      `['"\`]${name}['"\`]|\\b(skills|talents|statuses|SKILLS|TALENTS|STATUSES)\\??\\.${name}\\b`,
    ).test(code);
  return NAMES.filter((name) => isNamed(name) && !allowed.includes(name)).map((name) => `${file}: ${name}`);
}

const files = ['guards', 'actions', 'machines', 'rulesets']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll('\\', '/'));

it('no guard, action or chart asks for a skill, talent or status by name', () => {
  expect(NAMES).toEqual(expect.arrayContaining(['riposte', 'flying', 'daze']));
  expect(files).toEqual(expect.arrayContaining(['actions/effects.ts', 'actions/battle/engage.ts']));
  expect(files.flatMap((file) => namesIn(file, readFileSync(file, 'utf8')))).toEqual([]);
});

it.each([
  ["const flies = has(unit, 'flying');", ['guards/new.ts: flying']],
  ['const isDazed = unit.statuses?.daze > 0;', ['guards/new.ts: daze']],
  ["// Such as 'flying'.\nconst isFlying = 1;", []],
])('the scan judges %s', (source, found) => {
  expect(namesIn('guards/new.ts', source)).toEqual(found);
});
