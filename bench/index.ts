import { execFileSync, execSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { inspectorRows } from './inspector.js';
import type { Part } from './part.js';
import { buildRelease } from './release.js';
import type { Row } from './row.js';

// `npm run bench` prints every figure as a Markdown table; `npm run bench -- race` only that part's.

/** Compiled as it is shipped, since tsx slows every closure down; and in a fresh process for each part. */
function compiled(part: Part): () => Row[] {
  return () =>
    JSON.parse(
      execFileSync(process.execPath, ['reports/bench/bench/part.js', part], {
        encoding: 'utf8',
        env: { ...process.env, NODE_ENV: 'production' },
        stdio: ['ignore', 'pipe', 'inherit'],
      }),
    );
}

const PARTS = new Map<string, () => Row[] | Promise<Row[]>>([
  ...(['race', 'release', 'decisions', 'simulate', 'search', 'pathing', 'strength', 'ladders'] as const).map(
    (part) => [part, compiled(part)] as const,
  ),
  ['inspector', inspectorRows],
]);

const named = process.argv.slice(2);
if (named.some((name) => !PARTS.has(name))) {
  console.error(`The parts are: ${[...PARTS.keys()].join(', ')}`);
  process.exit(2);
}

execSync('npx tsc -p bench/tsconfig.json', { stdio: 'inherit' });
if (named.length === 0 || named.includes('race') || named.includes('release')) buildRelease();
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
console.log('| Measure | Result | Goal | Holds |\n|---|---|---|---|');
for (const [name, rows] of PARTS) {
  if (named.length > 0 && !named.includes(name)) continue;
  for (const { measure, result, goal = '', holds } of await rows()) {
    console.log(
      `| ${measure} | ${result} | ${goal} | ${holds === undefined ? '' : holds ? 'yes' : '**no**'} |`,
    );
  }
}
