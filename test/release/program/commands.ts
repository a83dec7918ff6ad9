// Every command and flag.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { CRYPT } from './samples.js';

const BIN = 'node_modules/.bin/battlechart';
const SAMPLES = 'node_modules/battlechart/scenarios';
const DUEL = 'src/duel.yaml';
const VAMPIRES = '--rules src/vampires.ts';
const SKIRMISH = '--rules src/skirmish/rules.ts';
const RELIC = `src/skirmish/relic.yaml ${SKIRMISH}`;
const RUSSIAN = /[а-я]/;

function run(line: string, code = 0): string {
  const { status, stdout, stderr } = spawnSync(BIN, line.split(' '), {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  assert.equal(status, code, `battlechart ${line}\n${stdout}\n${stderr}`);
  return stdout;
}
const json = (line: string, code = 0) => JSON.parse(run(`${line} --json`, code));
const jsonLines = (line: string) =>
  run(`${line} --json`)
    .trim()
    .split('\n')
    .map((text) => JSON.parse(text));
const read = (file: string): string => readFileSync(file, 'utf8');

assert.match(run('--version'), /^\d+\.\d+/);
assert.equal(run('-V'), run('--version'));
assert.match(run('-h'), /simulate/);
assert.match(run('help play'), /--save/);

writeFileSync('crypt.yaml', CRYPT);
run(`check ${DUEL} ${SAMPLES}/first-wave.yaml`);
run('check crypt.yaml', 2);
run(`check crypt.yaml ${VAMPIRES}`);

const story = run(`play ${DUEL} --bot random --seed 7 --cite --lang ru --save duel.json`);
assert(RUSSIAN.test(story) && story.includes('battle.'));
assert.equal(JSON.parse(read('duel.json')).seed, 7);
assert.equal(run('replay duel.json --cite --lang ru'), story);
const journal = jsonLines(`play crypt.yaml ${VAMPIRES} --bot passive --save crypt.json`);
assert(journal.some(({ type }) => type === 'drained') && journal.at(-1).type === 'ended');
assert.deepEqual(jsonLines(`replay crypt.json ${VAMPIRES}`), journal);
writeFileSync('changed.json', read('duel.json').replace(/"check":\s*"\w+"/, '"check":"00000000"'));
run('replay changed.json', 1);

writeFileSync(
  'lane.yaml',
  read(DUEL)
    .replace('plank bank', 'plank plank bank')
    .replace('at: B1', 'at: A1')
    .replace('at: C1', 'at: D1'),
);
const answers = jsonLines(`moves lane.yaml ${DUEL} --unit toll-keeper`);
assert.equal(answers.length, 2);
assert.deepEqual([answers[0].unit, answers[0].mayStay], ['toll-keeper', false]);
assert.deepEqual([answers[0].moves[0].to, answers[0].moves[0].path], ['C1', ['B1', 'C1']]);
assert.match(run(`moves ${RELIC} --unit pikeman`), /pikeman/);

assert.match(run('chart battle --format svg --overview --lang ru'), /<svg.*[а-я]/s);
assert.match(run(`chart skirmish ${SKIRMISH} --format mermaid`), /stateDiagram/);
run('chart onslaught --out onslaught.mmd');
assert.match(read('onslaught.mmd'), /stateDiagram/);

run('inspect --no-open');
assert.match(read('battlechart.inspector.html'), /<html/);
run('inspect duel.json --no-open');
assert.match(read('duel.inspector.html'), /The toll plank/);
run(`inspect ${RELIC} --out relic.html`);
assert.match(read('relic.html'), /holds the relic/);

const free = createServer().listen(0, '127.0.0.1');
await once(free, 'listening');
const address: AddressInfo | string | null = free.address();
assert(address && typeof address === 'object');
await once(free.close(), 'close');
const watching = spawn(BIN, ['inspect', DUEL, '--watch', '--port', `${address.port}`, '--no-open']);
try {
  const [said] = await Promise.race([once(watching.stdout, 'data'), once(watching, 'exit')]);
  assert.match(String(said), new RegExp(`127.0.0.1:${address.port}`));
  assert.match(await (await fetch(`http://127.0.0.1:${address.port}/`)).text(), /The toll plank/);
} finally {
  watching.kill('SIGINT');
}

const verified = json('verify --runs 3 --seed 2');
assert(verified.ok && verified.properties[0].name && Array.isArray(verified.neverExercised));
assert(verified.ruleSets[0].games === 3 && verified.ruleSets[0].coverage);
writeFileSync(
  'gentle.js',
  `import { battle } from 'battlechart';
  export const gentle = { ...battle, properties: [{ name: 'short', holds: ({ round }) => round < 1 }] };`,
);
mkdirSync('failures', { recursive: true });
assert.match(run(`verify ${DUEL} --runs 3 --rules gentle.js --records failures`, 1), /FAILED short/);
assert(readdirSync('failures').includes('failed-battle-short.json'));
assert.match(run(`verify ${DUEL} --exhaustive --max-states 100000 --max-memory 1024`), /31\.5/);

const simulated = json(`simulate ${DUEL} --runs 30 --seed 5 --bot random --workers 2`);
assert.deepEqual([simulated.runs, simulated.crashed, simulated.stopped], [30, 0, false]);
assert(simulated.outcomes.victory > 0 && simulated.summary && simulated.totals);
const same = json(`simulate ${DUEL} --runs 30 --seed 5 --bot random --workers 1 --vs ${DUEL}`);
assert.deepEqual(same.outcomes, simulated.outcomes);
assert(same.vs.differences.length > 0);
assert.match(run(`simulate ${RELIC} --runs 4 --vs goal=2`), /won/);
