import { rmSync } from 'node:fs';
import { dirname, extname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build, type Plugin } from 'esbuild';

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

/** `instanceof` only works if the app and the inspector have one copy of the engine. */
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

const BUNDLING: BuildOptions = {
  absWorkingDir: INSPECTOR,
  bundle: true,
  format: 'esm',
  minify: true,
  jsx: 'automatic',
  external: ['xstate', 'elkjs'],
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [stylesAsText, sharedEngine],
};

/** The inspector's own modules that went into a bundle, without their extensions. */
async function bundle(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({ ...BUNDLING, ...options, metafile: true });
  return Object.keys(metafile.inputs).flatMap((file) => /^(?!\.\.)(.+)\.tsx?$/.exec(file)?.[1] ?? []);
}

/**
 * Follows `tsc`. Replaces inspector/mount.js in `dist` by one with React and the styles inside, so that a user
 * needs neither, and removes the compiled modules that only it imported.
 */
export async function buildMount(dist: string): Promise<void> {
  const folder = resolve(dist, 'inspector');
  const inside = await bundle({ entryPoints: ['mount.tsx'], outfile: join(folder, 'mount.js') });
  const ofCommand = await bundle({
    entryPoints: ['chart/svg.ts'],
    outdir: folder,
    write: false,
  });
  for (const name of inside.filter((one) => one !== 'mount' && !ofCommand.includes(one))) {
    for (const ending of ['.js', '.d.ts']) rmSync(join(folder, name + ending), { force: true });
  }
  rmSync(join(folder, 'journal'), { recursive: true, force: true });
}
