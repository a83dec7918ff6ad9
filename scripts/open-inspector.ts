import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { loadSamples, pageHtml } from '../cli/inspect/html.js';
import { findChromium } from './chromium.js';

/** Opens the inspector on a sample, in Chromium on a laptop's screen, for as long as the job takes. */
export async function withInspector<T>(
  sample: string,
  options: BrowserContextOptions,
  job: (page: Page) => Promise<T>,
): Promise<T> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('This needs Chromium: put `chromium` on PATH, or name it in CHROMIUM_PATH');
  const samples = await loadSamples();
  const file = samples.find(({ name }) => name === sample);
  if (!file) throw new Error(`There is no sample ${sample}`);
  const folder = await mkdtemp(join(tmpdir(), 'battlechart-'));
  const browser = await chromium.launch({ executablePath });
  try {
    await writeFile(join(folder, 'page.html'), await pageHtml({ file, samples }));
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      locale: 'en-GB',
      ...options,
    });
    await page.goto(pathToFileURL(join(folder, 'page.html')).href);
    await page.waitForSelector('[data-hex]');
    return await job(page);
  } finally {
    await browser.close();
    await rm(folder, { recursive: true });
  }
}
