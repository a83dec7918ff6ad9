import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll } from 'vitest';
import { codeBlocks } from '../support/manual.js';

/** The TypeScript blocks of these pages as files, each with the `text` block that follows it as its `output`. */
export function programsOf(...pages) {
  // Within the checkout, so that they find its packages.
  mkdirSync('reports', { recursive: true });
  const folder = mkdtempSync(resolve('reports/manual-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const blocks = codeBlocks().filter(({ place }) =>
    pages.some((page) => place.startsWith(`docs/${page}.md`)),
  );
  return blocks.flatMap(({ place, language, code }, index) => {
    if (language !== 'ts') return [];
    const name = /^\/\/ ([\w-]+)\.ts\n/.exec(code)?.[1] ?? place.replace(/\W/g, '-');
    const file = `${folder}/${name}.ts`;
    writeFileSync(file, code);
    const next = blocks[index + 1];
    return [{ place, name, file, output: next?.language === 'text' ? next.code : undefined }];
  });
}
