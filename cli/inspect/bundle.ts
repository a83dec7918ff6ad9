import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Metafile, type Plugin } from 'esbuild';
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

/** Names each package that went into a bundle, with its licence. */
function creditsOf({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap(
    (file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  const packages = [...new Set(folders)].map((folder) => {
    const { name, license }: Record<string, string> = JSON.parse(
      readFileSync(`${folder}/package.json`, 'utf8'),
    );
    return `${name} (${license})`;
  });
  return `/*! Battlechart (MIT), with ${packages.sort().join(', ')}. */\n`;
}

/** Builds the page's script and style from the source, which only a checkout has. */
export async function bundlePage(): Promise<Assets> {
  const bundle = async (entry: string): Promise<[text: string, parts: Metafile]> => {
    const entryPoints = [fileURLToPath(new URL(`../../inspector/page/${entry}`, import.meta.url))];
    const { outputFiles, metafile } = await build({ ...FOR_THE_PAGE, entryPoints, metafile: true });
    return [outputFiles.map(({ text }) => text).join(''), metafile];
  };
  const [[script, parts], [style]] = await Promise.all([bundle('main.ts'), bundle('styles/page.css')]);
  return { script: creditsOf(parts) + script, style };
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
