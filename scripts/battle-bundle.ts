import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export interface Bundle {
  readonly gzipped: number;
  /** The files that left any code in it. */
  readonly files: readonly string[];
}

/** What a browser app pays for a battle, beside XState. `folder` is where `battlechart` is resolved from. */
export async function battleBundle(folder: string): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: "export { battleMachine, choices, whyNot, describe } from 'battlechart';",
      resolveDir: folder,
    },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    charset: 'utf8',
    external: ['xstate'],
    write: false,
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return {
    gzipped: outputFiles.reduce((sum, { contents }) => sum + gzipSync(contents).length, 0),
    files: inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([file]) => file),
  };
}
