/** What is needed of a WebSocket: the browser's, or one from the `ws` package, at either end of a connection. */
export interface WatchSocket {
  readonly readyState: number;
  readonly bufferedAmount: number;
  send(text: string): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
  addEventListener(type: 'error', listener: () => void): void;
}

/** The way to one viewer. */
export interface Connection {
  /** A page loses what is posted to it before it has loaded and said so. */
  readonly needsGreeting: boolean;
  status(): 'ready' | 'busy' | 'closed';
  send(text: string): void;
  /** Returns a function that stops listening. */
  listen(listener: (message: unknown) => void): () => void;
}

const OPEN = 1;
const MAX_BUFFERED_BYTES = 1 << 20;

function parsed(data: unknown): unknown {
  try {
    return typeof data === 'string' ? JSON.parse(data) : undefined;
  } catch {
    return undefined;
  }
}

export function socketConnection(socket: WatchSocket): Connection {
  if (typeof socket?.send !== 'function' || typeof socket.addEventListener !== 'function')
    throw new TypeError('A watch connects to a WebSocket of yours, such as new WebSocket(address)');
  let heard: ((message: unknown) => void) | undefined;
  socket.addEventListener('message', ({ data }) => heard?.(parsed(data)));
  // In Node, an error that nobody hears would end the process, and the game with it.
  socket.addEventListener('error', () => {});
  return {
    needsGreeting: false,
    status() {
      if (socket.readyState > OPEN) return 'closed';
      return socket.readyState === OPEN && socket.bufferedAmount < MAX_BUFFERED_BYTES ? 'ready' : 'busy';
    },
    send: (text) => socket.send(text),
    listen(listener) {
      heard = listener;
      return () => {
        heard = undefined;
      };
    },
  };
}

/** Only the origin of the address is written to or listened to, wherever the window goes later. */
export function windowConnection(address: string, frame?: HTMLIFrameElement): Connection {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new TypeError(`A viewer needs a whole http or https address, but got ${JSON.stringify(address)}`);
  if (frame) frame.src = url.href;
  const target = frame ? frame.contentWindow : window.open(url.href);
  if (!target)
    throw new Error(
      frame ? 'The viewer’s iframe is not in the document' : 'The browser blocked the viewer’s window',
    );
  return {
    needsGreeting: true,
    status: () => (target.closed ? 'closed' : 'ready'),
    send: (text) => target.postMessage(JSON.parse(text), url.origin),
    listen(listener) {
      const hear = ({ source, origin, data }: MessageEvent): void => {
        if (source === target && origin === url.origin) listener(data);
      };
      window.addEventListener('message', hear);
      return () => window.removeEventListener('message', hear);
    },
  };
}
