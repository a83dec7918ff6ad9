import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The shell is Chromium without its windows, which makes each page cheaper to open.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/** The browser that CHROMIUM_PATH names, or else the first on PATH. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((file) => existsSync(file));
}
