import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

/** With nothing but the installed package: a scenario and a rule set of one's own, through every main command. */
export function startFromNothing({ folder, run }) {
  run('npx battlechart new-scenario battle mine.yaml');
  run('npx battlechart new-rules my-game');
  for (const args of ['mine.yaml', 'my-game/relic.yaml --rules my-game/rules.ts']) {
    expect(run(`npx battlechart play ${args}`)).toContain('Round 1');
    expect(run(`npx battlechart simulate ${args} --runs 10 --json`)).toContain('"runs":10');
    expect(run(`npx battlechart verify ${args} --runs 5 --json`)).toContain('"ok":true');
    run(`npx battlechart inspect ${args} --out mine.html`);
    expect(readFileSync(join(folder, 'mine.html'), 'utf8')).toContain('<div id="page">');
  }
  const schema = /\$schema=(.*)/.exec(readFileSync(join(folder, 'mine.yaml'), 'utf8'))[1];
  const needed = [schema, 'node_modules/battlechart/docs/commands.md'];
  expect(needed.filter((file) => !existsSync(join(folder, file)))).toEqual([]);
  expect(existsSync(join(folder, 'node_modules/tsx'))).toBe(false);
}
