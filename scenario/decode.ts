import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export type Decoded =
  | { readonly ok: true; readonly text: string }
  /** Where the first bytes stand that are no character. */
  | { readonly ok: false; readonly line: number; readonly column: number };

/** A file's text. It is UTF-8, unless a byte-order mark says UTF-16, which Windows editors call "Unicode". */
export function decodeFile(bytes: Uint8Array): Decoded {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return { ok: true, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    const before = new TextDecoder(encoding).decode(bytes).split('\ufffd', 1).join().split('\n');
    return { ok: false, line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
  }
}
