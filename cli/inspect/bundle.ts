import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { SHARED_MODULES } from '../../inspector/page/page-data.js';
import { causesOf } from '../import-rules.js';
import { Failure } from '../terminal.js';

export interface Assets {
  readonly script: string;
  readonly style: string;
}

const FOR_THE_PAGE = {
  bundle: true,
  minify: true,
  write: false,
  charset: 'utf8',
  logLevel: 'silent',
  define: { 'process.env.NODE_ENV': '"production"' },
} as const;

const CREDITS =
  '/*! Battlechart (MIT), with React, XState, CodeMirror, zod, fast-check, pure-rand (MIT), yaml, idb (ISC) and elkjs (EPL-2.0). */';

/** Builds the page's script and style from the source, which only a checkout has. */
export async function bundlePage(): Promise<Assets> {
  const bundle = async (entry: string): Promise<string> => {
    const entryPoints = [fileURLToPath(new URL(`../../inspector/page/${entry}`, import.meta.url))];
    const { outputFiles } = await build({ ...FOR_THE_PAGE, entryPoints, banner: { js: CREDITS } });
    return outputFiles.map(({ text }) => text).join('');
  };
  return { script: await bundle('main.ts'), style: await bundle('styles/page.css') };
}

// The page tells its machines by `instanceof`, so a second copy of the package would not work.
const shareThePagesCopy: Plugin = {
  name: 'shared modules',
  setup({ onResolve }) {
    onResolve({ filter: /^(battlechart(\/.*)?|xstate)$/ }, ({ path }) =>
      SHARED_MODULES.some((shared) => shared === path)
        ? { external: true }
        : { errors: [{ text: `rules in a page may import only ${SHARED_MODULES.join(', ')}` }] },
    );
  },
};

export interface BundledRules {
  /** A function that takes CommonJS's `require`, `module` and `exports`. */
  readonly code: string;
  /** The files that it was made from. */
  readonly files: readonly string[];
}

export async function bundleRules(module: string): Promise<BundledRules> {
  try {
    const { outputFiles, metafile } = await build({
      ...FOR_THE_PAGE,
      entryPoints: [resolve(module)],
      format: 'cjs',
      metafile: true,
      plugins: [shareThePagesCopy],
    });
    return {
      code: `(require, module, exports) => {\n${outputFiles.map(({ text }) => text).join('')}\n}`,
      files: Object.keys(metafile.inputs),
    };
  } catch (error) {
    throw new Failure([`${module}: cannot be put in a page, which runs in a browser`, ...causesOf(error)]);
  }
}
