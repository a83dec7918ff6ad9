// The general folders serve any rule set, so they must not know the words of ours.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const OUR_WORDS =
  `battle onslaught adventurer companion enemy enemies party tenacity stamina magicka engage engaged
  fatigue fatigued overfatigue bane daze maim retreat victory quest hero heroes minion spire gate landmark faction rift
  campfire fortification upgrade upgrades talent talents armored withdrew explored stalemate
  plains forest mountain water`.split(/\s+/);
const OUR_STRINGS =
  /['"`](true-damage|lower-counter|raise-counter|bring-in|stepped-up|wave-over|extend)['"`]/g;

/** Where some of those words belong all the same, and why. */
const SHARED = [
  // The list of our rule sets' own checks, and help that names them or their samples.
  [/^(analysis\/stock|cli\/(usage\/\w+|rule-sets|inspect\/html))\.ts$/, 'battle onslaught'],
  [/^cli\/usage\//, 'fatigue'],
  // The record format's checked fields are frozen.
  [/^play\/record\.ts$/, 'faction explored landmark gate'],
  // The movers and terrain of `battlechart/pathing`, which any rule set may use.
  [/^analysis\/movement\//, 'hero minion gate rift plains forest mountain water'],
  [/^inspector\/page\/board\/ground\.tsx$/, 'plains forest mountain water'],
  // An entry's `fatigue` and a scene's `counter` are documented for any rule set.
  [/^(analysis\/simulation|cli\/simulate|inspector\/page\/balance)\/|\/counter\.tsx$/, 'fatigue fatigued'],
  // An effect and a kind of hit from the shared language of abilities.
  [/^analysis\/arbitraries\/own-abilities\.ts$/, "fatigue 'true-damage'"],
  // A report counts the games in which the formula `fatigue` held, for any rule set that has that name.
  [/^analysis\/(report|running\/(reach|tally))\.ts$/, 'fatigue'],
  // A file defines its keywords under `skills` or under `talents`, and a dead rule is told in the file's word.
  [/^analysis\/dead-rules\/(dead|file)-rules\.ts$/, 'talent talents'],
  // IndexedDB's name for making its stores.
  [/^inspector\/page\/library\/database\.ts$/, 'upgrade'],
  // Where an arrow crosses the border of a state.
  [/^inspector\/chart\/(layout|level)\.ts$/, 'gate'],
] as const;

function specialCases(file, source) {
  const code = source.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/gm, '');
  const words = new Set(
    code
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z]+/g),
  );
  const allowed = SHARED.flatMap(([where, shared]) => (where.test(file) ? shared.split(' ') : []));
  return [...OUR_WORDS.filter((word) => words.has(word)), ...(code.match(OUR_STRINGS) ?? [])]
    .filter((word) => !allowed.includes(word))
    .map((word) => `${file}: ${word}`);
}

const files = ['play', 'inspector', 'cli', 'analysis']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => !/^analysis\/(battle|onslaught)\/|\/(texts|words)\//.test(file));

it('no general folder knows a field, kind or keyword of our two rule sets', () => {
  expect(files).toEqual(expect.arrayContaining(['play/pointing.ts', 'inspector/page/board/token.tsx']));
  expect(files.flatMap((file) => specialCases(file, readFileSync(file, 'utf8')))).toEqual([]);
});

it.each([
  ["const isTall = piece.kind === 'spire';", ['play/new.ts: spire']],
  ['const { isHeroTurn } = game;', ['play/new.ts: hero']],
  ["const isOurs = 'extend' in ruleSet;", ["play/new.ts: 'extend'"]],
  ['// Such as a spire.\nconst delegate = 1;', []],
])('the scan judges %s', (source, found) => {
  expect(specialCases('play/new.ts', source)).toEqual(found);
});
