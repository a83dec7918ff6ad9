import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { TextFile } from '../../inspector/page/page-data.js';
import { shipped } from '../package-files.js';

/** The rulings that come with the package, for the page to hold a designer's house rules against. */
export async function shippedRulings(): Promise<TextFile[]> {
  const folder = shipped('rulings');
  const paths = (await readdir(folder, { recursive: true })).filter((path) => path.endsWith('.yaml'));
  return Promise.all(
    paths
      .sort()
      .map(async (path) => ({ name: basename(path), text: await readFile(join(folder, path), 'utf8') })),
  );
}

export async function rulingsElement(): Promise<string> {
  const json = JSON.stringify(await shippedRulings()).replaceAll('<', '\\u003c');
  return `<script id="rulings" type="application/json">${json}</script>`;
}
