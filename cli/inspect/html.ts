import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type PageData, START, type TextFile } from '../../inspector/page/page-data.js';
import { shipped } from '../package-files.js';
import { type Assets, bundlePage } from './bundle.js';
import { rulingsElement } from './rulings.js';

export const ASSET_FILES = {
  script: shipped('dist/inspector/page.js'),
  style: shipped('dist/inspector/page.css'),
} as const;

const FIRST_SAMPLE = 'first-battle.yaml';

let assets: Promise<Assets> | undefined;

async function loadAssets(): Promise<Assets> {
  // Run from the source, the last build may be stale or missing.
  if (import.meta.url.endsWith('.ts')) return bundlePage();
  return {
    script: await readFile(ASSET_FILES.script, 'utf8'),
    style: await readFile(ASSET_FILES.style, 'utf8'),
  };
}

async function filesIn(folder: string): Promise<TextFile[]> {
  const names = (await readdir(shipped(folder))).filter((name) => name.endsWith('.yaml')).sort();
  return Promise.all(
    names.map(async (name) => ({ name, text: await readFile(join(shipped(folder), name), 'utf8') })),
  );
}

export async function loadSamples(): Promise<TextFile[]> {
  const isFirst = ({ name }: TextFile): number => Number(name === FIRST_SAMPLE);
  return (await filesIn('scenarios')).sort((a, b) => isFirst(b) - isFirst(a));
}

/** The page as one file. Its policy lets only its own script run, and lets nothing reach the network. */
export async function pageHtml(data: PageData, rulesCode = ''): Promise<string> {
  assets ??= loadAssets();
  const { script, style } = await assets;
  // esbuild has escaped `</script`, but an HTML comment's opening would hide the real one.
  const code = `${script}\n${START}(${rulesCode});\n`.replaceAll('<!--', '<!\\x2d-');
  const variants = await filesIn('scenarios/variants');
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(code).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
    ...(data.watching ? ["connect-src 'self'"] : []),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Battlechart</title>
<link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M8 0l7 4v8l-7 4-7-4V4z' fill='%231d5fc2'/%3E%3C/svg%3E">
<style>${style}</style>
</head>
<body>
<div id="page"></div>
<noscript>The inspector needs JavaScript.</noscript>
<script id="data" type="application/json">${JSON.stringify({ ...data, variants }).replaceAll('<', '\\u003c')}</script>
${await rulingsElement()}
<script id="code">${code}</script>
</body>
</html>
`;
}
