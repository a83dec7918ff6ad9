import { dirname, extname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

const INSPECTOR = fileURLToPath(new URL('../inspector', import.meta.url));

const stylesAsText: Plugin = {
  name: 'styles-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0]?.text, loader: 'text' };
    });
  },
};

/** `instanceof` and the phrasebook only work if the app and the inspector have one copy of the engine. */
const sharedEngine: Plugin = {
  name: 'shared-engine',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\// }, ({ path, importer }) => {
      const from = relative(INSPECTOR, resolve(dirname(importer), path));
      const isEngine =
        importer.startsWith(INSPECTOR + sep) && from.startsWith('..') && extname(from) === '.js';
      return isEngine ? { path: from.replaceAll(sep, '/'), external: true } : undefined;
    });
  },
};

/** Writes inspector/mount.js in `dist` with React and the styles inside, so that a user needs neither. */
export async function buildMount(dist: string): Promise<void> {
  await build({
    entryPoints: [join(INSPECTOR, 'mount.tsx')],
    outfile: join(dist, 'inspector', 'mount.js'),
    bundle: true,
    format: 'esm',
    minify: true,
    jsx: 'automatic',
    external: ['xstate', 'elkjs'],
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [stylesAsText, sharedEngine],
  });
}
