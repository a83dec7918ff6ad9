import { type Browser, chromium } from 'playwright-core';
import { afterAll, describe, it, onTestFinished } from 'vitest';
import { findChromium } from '../../scripts/chromium.js';

const NO_BROWSER = 'no Chromium was found: put `chromium` on PATH, or name it in CHROMIUM_PATH';

/** A test's page lives for seconds: optimising its script, or emulating a graphics card, costs more than it saves. */
const THRIFTY = ['--js-flags=--max-optimized-bytecode-size=0 --no-maglev', '--disable-gpu'];

const executablePath = findChromium();
let browser: Promise<Browser> | undefined;

/** Like `describe`. Without a browser its tests are skipped, and say so; under CI they fail. */
export function describeInBrowser(name, tests) {
  if (executablePath) {
    describe(name, () => {
      afterAll(async () => {
        const closing = browser;
        browser = undefined;
        await (await closing)?.close();
      });
      tests();
    });
  } else if (process.env.CI) {
    it(name, () => {
      throw new Error(`Browser tests are required under CI, and ${NO_BROWSER}`);
    });
  } else {
    process.stderr.write(`Skipped the browser tests of "${name}": ${NO_BROWSER}\n`);
    describe.skip(name, tests);
  }
}

/**
 * A page with storage of its own, which lasts for one test. `options` are Playwright's for a context.
 * `errors` gathers console errors and uncaught ones, and `requests` every address that is not a file or inline data.
 */
export async function openPage(options = {}) {
  browser ??= chromium.launch({ executablePath, args: THRIFTY });
  const context = await (await browser).newContext({
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    ...options,
  });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(20_000);
  const errors = [];
  const requests = [];
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (thrown) => errors.push(String(thrown.error())));
  context.on(
    'request',
    (request) => /^(file|data|blob):/.test(request.url()) || requests.push(request.url()),
  );
  return { page: await context.newPage(), errors, requests };
}
