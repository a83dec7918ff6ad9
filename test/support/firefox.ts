import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, launch } from 'puppeteer-core';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';

const NO_BROWSER = 'no Firefox was found: put `firefox` or `firefox-esr` on PATH, or name it in FIREFOX_PATH';

const { FIREFOX_PATH, PATH = '', CI } = process.env;
const onPath = PATH.split(delimiter).flatMap((folder) =>
  ['firefox-esr', 'firefox', 'firefox.exe'].map((name) => join(folder, name)),
);
const executablePath = (FIREFOX_PATH ? [FIREFOX_PATH] : onPath).find((file) => existsSync(file));
let browser: Promise<Browser> | undefined;

/** Like `describe`. Without Firefox its tests are skipped, and say so; under CI they fail. */
export function describeInFirefox(name, tests) {
  if (executablePath) {
    describe(name, () => {
      afterAll(async () => {
        const closing = browser;
        browser = undefined;
        await (await closing)?.close();
      });
      tests();
    });
  } else if (CI) {
    it(name, () => {
      throw new Error(`Firefox tests are required under CI, and ${NO_BROWSER}`);
    });
  } else {
    process.stderr.write(`Skipped the Firefox tests of "${name}": ${NO_BROWSER}\n`);
    describe.skip(name, tests);
  }
}

/** A Puppeteer page, which lasts for one test, and fails it on an uncaught error. Pages share their storage. */
export async function openInFirefox(url) {
  // Puppeteer would let pages on the disk share their storage, which they do not for a user.
  const extraPrefsFirefox = { 'security.fileuri.strict_origin_policy': true };
  browser ??= launch({ browser: 'firefox', executablePath, extraPrefsFirefox, timeout: 120_000 });
  const page = await (await browser).newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  return page;
}
