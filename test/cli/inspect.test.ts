import { existsSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { servePage } from '../../cli/inspect/serve.js';
import { VIGIL } from '../inspector/page/scenarios.js';
import { battlechart, scratch } from '../support/command.js';

it('writes one page that may not touch the network, credits what it includes, and says where', async () => {
  const path = scratch();
  const { code, out } = await battlechart('inspect', path('mine.yaml', VIGIL), '--out', path('page.html'));
  expect([code, out]).toEqual([0, expect.stringContaining(path('page.html'))]);
  const page = readFileSync(path('page.html'), 'utf8');
  const [policy] = /(?<=Content-Security-Policy" content=")[^"]*/.exec(page);
  expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-[^']+';/);
  expect(policy).not.toMatch(/connect-src|http|\*/);
  const [credits] = /\/\*! Battlechart.*?\*\//.exec(page);
  expect(credits).toMatch(/drag-and-drop \(Apache-2\.0\), .* elkjs \(EPL-2\.0.* papaparse \(MIT\)/);
  expect(credits).not.toContain('undefined');
});

it.each([
  ['a broken scenario', VIGIL.replace('health: 9', 'helth: 9'), /mine:9:\d+: .*did you mean "health"/],
  ['a broken record', '{"record": "battle", "steps": [', /mine:1:\d+: .*damaged/],
])('refuses %s, and writes nothing', async (_, text, message) => {
  const path = scratch();
  expect(await battlechart('inspect', path('mine', text), '--out', path('page.html'))).toMatchObject({
    code: 2,
    err: expect.stringMatching(message),
  });
  expect(existsSync(path('page.html'))).toBe(false);
});

it('never replaces its input', async () => {
  const file = scratch()('mine.yaml', VIGIL);
  expect((await battlechart('inspect', file, '--out', file)).code).toBe(2);
  expect(readFileSync(file, 'utf8')).toBe(VIGIL);
});

it.each([
  [['--watch'], 'needs a file'],
  [['--watch', 'no-such.yaml'], 'no such file'],
  [['--port', '8000'], 'is for --watch'],
  [['a.yaml', '--watch', '--out', 'a.html'], 'cannot be used with'],
])('refuses %j', async (args, cause) => {
  expect(await battlechart('inspect', ...args)).toMatchObject({
    code: 2,
    err: expect.stringContaining(cause),
  });
});

it('says where a module of rules needs Node', async () => {
  const path = scratch();
  const code =
    "import 'node:fs';\nconst f = () => {};\nexport const odd = { id: 'odd', machine: {}, rules: {}, schema: f, check: f, scene: f };";
  const { err } = await battlechart(
    'inspect',
    '--rules',
    path('rules.mjs', code),
    '--out',
    path('page.html'),
  );
  expect(err).toMatch(/cannot be put in a page.*rules\.mjs:1:8: .*node:fs/s);
});

it('serves a watched file on loopback, under its own name only, and nothing else', async () => {
  const file = scratch()('mine.yaml', VIGIL);
  const { url, close } = await servePage(file, 0);
  onTestFinished(close);
  const { host, hostname, port } = new URL(url);
  const status = (path, name) =>
    new Promise((resolve) =>
      get(new URL(path, url), { headers: { host: name } }, (answer) => resolve(answer.destroy().statusCode)),
    );
  expect(hostname).toBe('127.0.0.1');
  expect([await status('/', host), await status('/mine.yaml', host)]).toEqual([200, 404]);
  expect([await status('/', `other.test:${port}`), await status('/changes', 'other.test')]).toEqual([
    403, 403,
  ]);
  expect((await battlechart('inspect', file, '--watch', '--port', port)).err).toContain(
    'another program has it',
  );
});
