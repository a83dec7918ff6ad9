import { Rejection } from './notice.js';
import { type Saved, savedShape } from './saved.js';

// A link's fragment is `v1.`, then the saved work as JSON, in zlib's format, in URL-safe base 64.
const VERSION = 1;

// Mail breaks a long line anywhere, and may put `>` or `=` at the break. A browser escapes what is pasted in its address bar.
const BREAK = '(?:[\\s>=\\u00ad\\u200b]|%(?:20|0A|0D|3E|3D))';
const FRAGMENT = new RegExp(`(?:#|%23)${BREAK}*v${BREAK}*(\\d+)${BREAK}*\\.([\\s\\S]*)`, 'i');
const CUT_AT_ITS_START = /\.html?#v?\d*\W*$/;

/** Shorter than a line of any mail, and longer than most words. */
const SHORT = 30;
const MOST_TRIES = 8;

/** A few kilobytes can inflate to gigabytes. */
export const MAX_LINK_BYTES = 16 * 1024 * 1024;

export function isLink(text: string): boolean {
  return FRAGMENT.test(text) || CUT_AT_ITS_START.test(text);
}

export async function toFragment({ draft: _draft, ...saved }: Saved): Promise<string> {
  const packed = new Blob([JSON.stringify(saved)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

async function inflate(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (one) =>
    one.charCodeAt(0),
  );
  let offset = 0;
  let size = 0;
  // It is fed a little at a time, because each piece is inflated whole before its size is known.
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (offset >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(offset, offset + 1024));
      offset += 1024;
    },
  });
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      size += piece.length;
      if (size > MAX_LINK_BYTES) stream.error(new RangeError());
      else stream.enqueue(piece);
    },
  });
  const inflated = pieces.pipeThrough(new DecompressionStream('deflate')).pipeThrough(bounded);
  return new Response(inflated).text().catch((error: unknown) => {
    throw size > MAX_LINK_BYTES ? new Rejection('notice.link-large') : error;
  });
}

/** Words may follow a wrapped link, and look like more of it. It can end only at or before a short piece. */
function readingsOf(rest: string): string[] {
  const pieces = rest
    .replace(new RegExp(BREAK, 'gi'), ' ')
    .replace(/[^\w -].*/s, '')
    .trim()
    .split(/ +/);
  const ends = pieces.flatMap((piece, i) => (piece.length < SHORT ? [i, i + 1] : []));
  return [...new Set([pieces.length, ...ends])]
    .slice(0, MOST_TRIES)
    .map((end) => pieces.slice(0, end).join(''));
}

/** The work in a text that holds a link, however mail or a chat has dressed it. */
export async function fromLink(link: string): Promise<Saved> {
  const [, version, rest = ''] = FRAGMENT.exec(link) ?? [];
  if (Number(version) > VERSION) throw new Rejection('notice.link-newer');
  for (const packed of readingsOf(rest)) {
    try {
      return savedShape.parse(JSON.parse(await inflate(packed)));
    } catch (error) {
      if (error instanceof Rejection) throw error;
    }
  }
  throw new Rejection('notice.link-broken');
}
