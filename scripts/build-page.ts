// Bundles the inspector into dist/, where the `inspect` command finds it.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { bundlePage } from '../cli/inspect/bundle.js';
import { ASSET_FILES } from '../cli/inspect/html.js';

const { script, style } = await bundlePage();
await mkdir(dirname(ASSET_FILES.script), { recursive: true });
await writeFile(ASSET_FILES.script, script);
await writeFile(ASSET_FILES.style, style);
