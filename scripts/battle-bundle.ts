import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export interface Bundle {
  readonly gzipped: number;
  /** The files that left any code in it. */
  readonly files: readonly string[];
}

const MACHINE = ['battleMachine', 'choices', 'whyNot', 'describe'];
const SESSION = [...MACHINE, 'Session'];
const SAVES = [...SESSION, 'replay', 'formatRecord'];
const FLOWS = [...SAVES, 'battleMachineFor'];
const BOARD = [...FLOWS, 'battle', 'boardChoices'];

/** What apps import, each more than the last. */
export const IMPORTS = { MACHINE, SESSION, SAVES, FLOWS, BOARD, FILES: [...BOARD, 'parseScenario'] };

/** What a browser app pays for these exports, beside XState. `folder` is where `battlechart` is resolved from. */
export async function battleBundle(folder: string, names: readonly string[]): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export { ${names.join(', ')} } from 'battlechart';`,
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
