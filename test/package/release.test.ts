import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.js';
import { emptyProject, tools } from './project.js';

const project = emptyProject();
let compiled = {};

beforeAll(() => {
  project.installPacked(`fast-check@4 ${tools('xstate', 'typescript', '@types/node', '@statelyai/inspect')}`);
  cpSync('test/release/program', join(project.folder, 'src'), { recursive: true });
  compiled = project.attempt('npx tsc');
});

it('a program written against the release compiles in strict TypeScript', () => {
  expect(compiled).toMatchObject({ stdout: '', status: 0 });
});

it('it runs, with every export, command and flag', () => {
  expect(project.run('node out/src/main.js')).toContain('The program ran to its end.');
});

describeInBrowser('its panel', () => {
  it('shows a session and an actor, and lets go of them', async () => {
    const contents = `
      import { parseScenario } from 'battlechart';
      import { showBoth } from './out/src/panel.js';
      const { scenario } = parseScenario(${JSON.stringify(readFileSync('test/release/program/duel.yaml', 'utf8'))});
      window.unmount = showBoth(scenario, document.querySelector('#left'), document.querySelector('#right'));`;
    const outfile = join(project.folder, 'panel.js');
    await build({ stdin: { contents, resolveDir: project.folder }, bundle: true, outfile });
    project.write(
      'panel.html',
      '<!doctype html><meta charset="utf-8"><div id="left"></div><div id="right"></div><script src="panel.js"></script>',
    );
    const { page, errors } = await openPage();
    await page.goto(pathToFileURL(join(project.folder, 'panel.html')).href);
    await page.locator('#left').getByText('fencer').first().waitFor();
    await page.locator('#right').getByText(/раунд/i).first().waitFor();
    await page.evaluate('unmount()');
    expect(await page.getByText('fencer').count()).toBe(0);
    expect(errors).toEqual([]);
  });
});
