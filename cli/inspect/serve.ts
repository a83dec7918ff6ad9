import { once } from 'node:events';
import { unwatchFile, watchFile } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { CHANGES_PATH, type Change, type TextFile } from '../../inspector/page/page-data.js';
import { isObject } from '../../model/json.js';
import { MAX_RECORD_BYTES } from '../../play/read-record.js';
import { causeOf } from '../causes.js';
import { readText } from '../files.js';
import { Failure } from '../terminal.js';
import { bundleRules } from './bundle.js';
import { loadSamples, pageHtml } from './html.js';

const LOOPBACK = '127.0.0.1';

// Polling the path sees an editor that saves by renaming, and works on a network drive.
const POLL = { interval: 200 };

export async function readTextFile(file: string): Promise<TextFile> {
  return { name: basename(file), text: await readText(file, MAX_RECORD_BYTES) };
}

export interface PageServer {
  readonly url: string;
  close(): Promise<void>;
}

/** How the page's file is made, where other files go into it. */
export interface Source {
  readonly others: readonly string[];
  read(): Promise<TextFile>;
}

/** Serves the page on loopback, and tells it whenever the file or the rules change. */
export async function servePage(
  path: string,
  port: number,
  module?: string,
  source: Source = { others: [], read: () => readTextFile(path) },
): Promise<PageServer> {
  const samples = await loadSamples();
  const pages = new Set<ServerResponse>();
  const watched = new Map<string, () => void>();
  let file = await source.read();
  let rules = module === undefined ? undefined : await bundleRules(module);

  const send = (page: ServerResponse, change: Change) => page.write(`data: ${JSON.stringify(change)}\n\n`);

  const server = createServer(async ({ headers, url }, response) => {
    // A site that points its own name at 127.0.0.1 must not read the file.
    const isOurs = [LOOPBACK, 'localhost'].some(
      (host) => headers.host === `${host}:${response.socket?.localPort}`,
    );
    const head = (type: string) => ({
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'no-store',
    });
    if (!isOurs) response.writeHead(403).end();
    else if (url === CHANGES_PATH) {
      pages.add(response.writeHead(200, head('text/event-stream')));
      response.on('close', () => pages.delete(response));
      send(response, { type: 'file', file });
    } else if (url?.split('?')[0] === '/') {
      response
        .writeHead(200, head('text/html'))
        .end(await pageHtml({ file, samples, watching: true }, rules?.code));
    } else response.writeHead(404).end();
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    const isTaken = isObject(error) && error.code === 'EADDRINUSE';
    throw new Failure(`port ${port} cannot be used: ${isTaken ? 'another program has it' : causeOf(error)}`);
  });

  function watch(one: string, reread: () => Promise<Change>): void {
    if (watched.has(one)) return;
    const listener = async (): Promise<void> => {
      const change = await reread().catch(
        (error: unknown): Change => ({
          type: 'unreadable',
          lines: error instanceof Failure ? error.lines : [causeOf(error)],
        }),
      );
      for (const page of pages) send(page, change);
    };
    watched.set(one, listener);
    watchFile(one, POLL, listener);
  }

  function watchRules(from: string): void {
    for (const one of rules?.files ?? []) {
      watch(one, async () => {
        rules = await bundleRules(from);
        watchRules(from);
        return { type: 'rules' };
      });
    }
  }

  for (const one of [path, ...source.others]) {
    watch(one, async () => {
      file = await source.read();
      return { type: 'file', file };
    });
  }
  if (module !== undefined) watchRules(module);

  const address = server.address();
  return {
    url: `http://${LOOPBACK}:${isObject(address) ? address.port : port}/`,
    async close() {
      for (const [one, listener] of watched) unwatchFile(one, listener);
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
