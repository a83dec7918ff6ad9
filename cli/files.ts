import { createReadStream, writeFileSync } from 'node:fs';
import { lstat, stat, writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { decodeFile } from '../scenario/decode.js';
import { causeOf } from './causes.js';
import { Failure } from './terminal.js';

/** Reads at most one byte past the limit, so that the reader can refuse an endless file quickly. */
export async function readText(file: string, limit: number): Promise<string> {
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of createReadStream(file, { end: limit })) chunks.push(chunk);
  } catch (error) {
    throw new Failure(`${file}: cannot be read: ${causeOf(error)}`);
  }
  const bytes = Buffer.concat(chunks);
  // A file cut at the limit may end in mid-character. It is refused for its size, which needs no decoding.
  if (bytes.length > limit) return bytes.toString('latin1');
  const decoded = decodeFile(bytes);
  if (decoded.ok) return decoded.text;
  const { said } = await import('./say.js');
  throw new Failure(`${file}:${decoded.line}:${decoded.column}: ${said('file.encoding')}`);
}

const statOrNothing = (file: string) => stat(file).catch(() => undefined);

/** Call before the work, so that a refusal comes at once. Links to the same file count as that file. */
export async function refuseToReplace(
  target: string,
  inputs: readonly (string | undefined)[],
): Promise<void> {
  const existing = await statOrNothing(target);
  if (existing?.isDirectory()) throw new Failure(`${target}: cannot be written: it is a folder`);
  for (const input of inputs) {
    const source = input === undefined ? undefined : await statOrNothing(input);
    if (existing?.isFile() && source?.ino === existing.ino && source.dev === existing.dev) {
      throw new Failure(`${target}: this is the input ${input}, which would be lost; name another file`);
    }
  }
}

/** The number of the open stream that this name stands for, if it does. */
function descriptorOf(file: string): number | undefined {
  const [, name, number] = /^\/(?:dev\/std(out|err)|(?:dev|proc\/self)\/fd\/(\d+))$/.exec(file) ?? [];
  return name ? (name === 'out' ? 1 : 2) : number ? Number(number) : undefined;
}

/** Replaces a file whole, or not at all. A stream, a pipe, a device or a link is written to, never replaced. */
export async function writeText(file: string, text: string): Promise<void> {
  try {
    const isFile = (await statOrNothing(file))?.isFile();
    const descriptor = descriptorOf(file);
    if (isFile && descriptor !== undefined) writeFileSync(descriptor, text);
    else if (isFile || !(await lstat(file).catch(() => undefined))) await writeFileAtomic(file, text);
    else await writeFile(file, text);
  } catch (error) {
    throw new Failure(`${file}: cannot be written: ${causeOf(error)}`);
  }
}
