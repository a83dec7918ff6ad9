// Loads the module of `--rules`, whether it is TypeScript or JavaScript, and whatever its project's module type.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Loader, type Message, type Plugin, type TransformFailure, transform } from 'esbuild';
import { isObject, own } from '../model/json.js';
import { causeOf } from './causes.js';
import { Failure } from './terminal.js';

const OUR_CODE = fileURLToPath(new URL('..', import.meta.url));

const ENTRIES: Readonly<Record<string, () => Promise<object>>> = {
  battlechart: () => import('../index.js'),
  'battlechart/kit': () => import('../kit.js'),
  'battlechart/pathing': () => import('../pathing/index.js'),
  'battlechart/analysis': () => import('../analysis/index.js'),
  xstate: () => import('xstate'),
};

/** A bundle has no other way to reach what this thread has loaded. */
const HANDED_OVER = 'battlechart.modules';
const handedOver = new Map<string, object>();
Object.assign(globalThis, { [Symbol.for(HANDED_OVER)]: handedOver });

/** Only the user's own files are bundled. Machines are told by `instanceof`, so ours must be the running copy. */
const leaveOthersOut: Plugin = {
  name: 'other modules',
  setup(bundler) {
    bundler.onResolve({ filter: /.*/ }, async ({ path, kind, resolveDir, importer, pluginData }) => {
      if (pluginData === 'plain') return undefined;
      if (own(ENTRIES, path)) return { path, namespace: 'ours' };
      const name = path.startsWith('file:') ? fileURLToPath(path) : path;
      const found = await bundler.resolve(name, { kind, resolveDir, importer, pluginData: 'plain' });
      if (found.errors.length > 0 || found.external) return found;
      const url = pathToFileURL(found.path).href;
      if (url.includes('/node_modules/'))
        return { path: kind === 'require-call' ? found.path : url, external: true };
      return found.path.startsWith(OUR_CODE) ? { path: url, namespace: 'ours' } : { path: found.path };
    });
    bundler.onLoad({ filter: /.*/, namespace: 'ours' }, async ({ path }) => {
      const exported: object = await (own(ENTRIES, path)?.() ?? import(path));
      handedOver.set(path, exported);
      const lines = Object.keys(exported).map(
        (name, i) => `const e${i} = all.${name}; export { e${i} as ${name} };`,
      );
      const all = `const all = globalThis[Symbol.for('${HANDED_OVER}')].get(${JSON.stringify(path)});`;
      return { contents: [all, ...lines].join('\n') };
    });
  },
};

/** So that a file can still read what lies beside it. */
const keepPlaces: Plugin = {
  name: 'places of files',
  setup({ onLoad }) {
    onLoad({ filter: /\.[cm]?[jt]s$/, namespace: 'file' }, async ({ path }) => {
      const loader: Loader = extname(path).endsWith('ts') ? 'ts' : 'js';
      const [file, folder] = [JSON.stringify(path), JSON.stringify(dirname(path))];
      const define = {
        'import.meta.url': JSON.stringify(pathToFileURL(path)),
        'import.meta.filename': file,
        'import.meta.dirname': folder,
        __filename: file,
        __dirname: folder,
      };
      return transform(await readFile(path), { loader, sourcefile: path, sourcemap: 'inline', define }).then(
        ({ code }) => ({ contents: code }),
        ({ errors }: TransformFailure) => ({ errors }),
      );
    });
  },
};

function placed({ location, text }: Message): string {
  return location ? `${location.file}:${location.line}:${location.column + 1}: ${text}` : text;
}

/** What went wrong in a bundle, a line for each fault. */
export function causesOf(error: unknown): string[] {
  return isObject(error) && Array.isArray(error.errors)
    ? error.errors.map(placed)
    : causeOf(error).split('\n');
}

async function bundle(file: string, outfile: string): Promise<void> {
  await build({
    // Through a second module, the names of a CommonJS one are exported too.
    stdin: { contents: `export * as exported from ${JSON.stringify(file)};`, resolveDir: dirname(file) },
    banner: {
      js: `const require = process.getBuiltinModule('module').createRequire(${JSON.stringify(file)});`,
    },
    bundle: true,
    outfile,
    format: 'esm',
    platform: 'node',
    // As Node resolves packages.
    conditions: [],
    mainFields: ['main'],
    sourcemap: 'inline',
    logLevel: 'silent',
    plugins: [leaveOthersOut, keepPlaces],
  });
}

export async function importRules(module: string): Promise<object> {
  const folder = await mkdtemp(join(tmpdir(), 'battlechart-'));
  try {
    const outfile = join(folder, 'rules.mjs');
    await bundle(resolve(module), outfile);
    // Stack traces then name the user's files and lines.
    process.setSourceMapsEnabled(true);
    const { exported }: { exported: object } = await import(pathToFileURL(outfile).href);
    return exported;
  } catch (error) {
    const [first, ...more] = causesOf(error);
    throw new Failure([`${module}: cannot be loaded as a module: ${first}`, ...more]);
  } finally {
    await rm(folder, { recursive: true });
  }
}
