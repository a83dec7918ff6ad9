import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { buildMount } from '../../scripts/build-mount.js';
import { describeInBrowser, openPage } from '../support/browser.js';

const APP = `
  import { createActor } from 'xstate';
  import { battle, createBot, parseScenario, Session } from '../index.js';
  import { mountInspector } from 'built-mount';
  const { scenario } = parseScenario(${JSON.stringify(readFileSync('scenarios/first-battle.yaml', 'utf8'))});
  const bot = createBot('greedy', battle);
  Object.assign(window, {
    battle,
    mountInspector,
    actor: createActor(battle.machine.provide({}), { input: { scenario } }).start(),
    session: new Session(battle, { scenario }),
    light: new Session(battle.machine, { scenario }),
    playTo(game, state) {
      do game.send(bot(game.getSnapshot()));
      while (!JSON.stringify(game.getSnapshot().value).includes(state));
    },
  });`;

// A host that allows no inline style, and whose own styles would wreck the inspector if they reached it.
const PAGE = `<!doctype html><meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file: 'unsafe-eval'; style-src file:">
  <link rel="stylesheet" href="app.css"><div id="dock"></div><p class="chart-view">The app</p><script src="app.js"></script>`;
const STYLES = 'body { margin: 0; letter-spacing: 9px } button, svg { display: none } #dock { width: 836px }';

describeInBrowser('mountInspector, as it is shipped', () => {
  let folder = '';
  let built = '';

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'battlechart-'));
    await buildMount(folder);
    built = readFileSync(join(folder, 'inspector/mount.js'), 'utf8');
    const resolveDir = resolve('inspector');
    const inPlace = {
      name: 'built-mount',
      setup(bundler) {
        bundler.onResolve({ filter: /^built-mount$/ }, ({ path }) => ({ path, namespace: 'built' }));
        bundler.onLoad({ filter: /./, namespace: 'built' }, () => ({ contents: built, resolveDir }));
      },
    };
    const outfile = join(folder, 'app.js');
    await build({ stdin: { contents: APP, resolveDir }, bundle: true, outfile, plugins: [inPlace] });
    writeFileSync(join(folder, 'app.html'), PAGE);
    writeFileSync(join(folder, 'app.css'), STYLES);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  async function openApp(options) {
    const opened = await openPage();
    const { page } = opened;
    await page.goto(pathToFileURL(join(folder, 'app.html')).href);
    await page.evaluate(`window.mounted = mountInspector(dock, ${options})`);
    const text = (selector) =>
      expect.poll(() => page.locator(selector).allTextContents(), { timeout: 20_000 });
    const state = (name) => page.getByRole('treeitem', { name, exact: true });
    return { ...opened, text, state };
  }

  it('needs no React and no style loader, and shares the app’s engine', () => {
    const imported = [...built.matchAll(/(?:\bfrom|\bimport\(?)"([\w@./-]+)"/g)].map(([, name]) => name);
    expect(imported).toContain('../play/choices.js');
    expect(imported.filter((name) => !/^(\.\.\/.*\.js|xstate|elkjs\/.*)$/.test(name))).toEqual([]);
  });

  it.each(['session', 'light'])('given the actor of %s, follows its undo', async (name) => {
    const { page, errors, text } = await openApp(`{ actor: ${name}.actor }`);
    await page.evaluate(`playTo(${name}, 'choosingAction')`);
    await text('.is-here .chart-title').toEqual(['Choosing an action']);
    await page.evaluate(`${name}.seek(0)`);
    await text('.is-here .chart-title').toEqual(['Ready']);
    expect(errors).toEqual([]);
  });

  it('follows a live actor, explains it, and lets go', async () => {
    const { page, errors, requests, text, state } = await openApp('{ actor }');
    await text('.is-here .chart-title').toEqual(['Ready']);
    await state('Battle').locator('.chart-title').click();

    await page.evaluate("playTo(actor, 'choosingAction'); actor.send({ type: 'nonsense' })");
    await text('.chart-caption').toEqual(['Now: Choosing an actioncame from Recovery']);
    await text('.chart-phases [aria-current]').toEqual(['Adventurer turns']);
    await text('.journal-row.is-now .journal-text').toEqual(['tarn takes a turn.']);
    await state('Choosing an action').click();
    await text('.chart-way:first-child .chart-verdict').toEqual(['can be chosen now']);
    await page.keyboard.press('Escape');
    expect(await page.locator('.is-taken .chart-line').count()).toBe(1);

    // The whole turn is in sight, at a size for reading.
    const view = await page.getByRole('tree').boundingBox();
    const turn = await page.locator('.chart-nest.is-active .chart-frame').last().boundingBox();
    expect([turn.x >= view.x, turn.x + turn.width <= view.x + view.width]).toEqual([true, true]);
    expect([turn.y >= view.y, turn.y + turn.height <= view.y + view.height]).toEqual([true, true]);
    const title = state('Recovery').locator('text');
    expect(await title.evaluate((node) => node.getScreenCTM().a * 12)).toBeGreaterThan(9.95);
    expect(await title.evaluate((node) => getComputedStyle(node).letterSpacing)).toBe('normal');
    expect(await page.getByText('The app').evaluate((node) => getComputedStyle(node).display)).toBe('block');

    await page.locator('.journal-row.is-now .journal-why').click();
    await text('.journal-rules .chart-tag').toHaveLength(1);

    await page.evaluate("mounted.unmount(); playTo(actor, 'endOfRound')");
    expect(await page.locator('#dock').innerHTML()).toBe('');
    expect({ errors, requests }).toEqual({ errors: [], requests: [] });
  });

  it('follows an undo when it was given the session’s actor', async () => {
    const { page, errors, text } = await openApp('{ actor: session.actor }');
    await page.evaluate("playTo(session, 'choosingAction')");
    await text('.chart-caption strong').toEqual(['Choosing an action']);
    await page.evaluate('session.seek(0)');
    await text('.chart-caption strong').toEqual(['Ready']);
    expect(errors).toEqual([]);
  });

  it('follows a session through undo, and works by keyboard', async () => {
    const { page, errors, text, state } = await openApp("{ actor: session, theme: 'dark' }");
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await state('Ready').waitFor();
    await page.getByRole('tree').focus();
    await press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight');
    await state('An adventurer’s turn').waitFor();
    await press('ArrowDown', 'ArrowDown', 'Space');
    await state('Recovery').waitFor();
    await press('ArrowDown', 'Enter');
    await text('.chart-way:first-child .chart-verdict').toEqual(['holds now', 'does not apply now']);
    await press('Escape', 'ArrowLeft', 'ArrowLeft');
    await state('Recovery').waitFor({ state: 'detached' });

    await page.evaluate("playTo(session, 'offerToRetreat'); session.undo()");
    await page.locator('.journal-row.is-future').first().waitFor();
    await page.evaluate("playTo(session, 'offerToRetreat')");
    await text('.chart-caption').toEqual(['Now: Offer to retreatcame from End check (otherwise)']);
    await text('.journal-row.is-future').toEqual([]);

    const ground = await page.locator('.journal-view').evaluate((node) => getComputedStyle(node).background);
    expect(ground).toContain('rgb(26, 32, 40)');
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Export as SVG' }).click(),
    ]);
    expect(readFileSync(await saved.path(), 'utf8')).toContain('>Offer to retreat</text>');

    await expect(page.evaluate('mountInspector(null, { actor })')).rejects.toThrow('needs an element');
    await expect(page.evaluate('mountInspector(dock, { actor: battle })')).rejects.toThrow('or a Session');
    expect(errors).toEqual([]);
  });
});
