// Version 1 of the storage held one piece of work for each page. It is only read, so an old page still finds it.
import * as z from 'zod';
import { fingerprint } from '../../../play/record.js';
import { longList } from '../../../scenario/bounded-list.js';
import { type Saved, savedShape } from '../work/saved.js';
import { type Kept, printOf } from './kept.js';
import { itemsUnder, parsed } from './web-storage.js';

const PREFIX = 'battlechart.v1.work:';

const shape = z.object({ source: z.string(), work: savedShape, past: longList(savedShape) });

interface Migrated {
  /** The path of the page that kept it. */
  readonly page: string;
  /** Of the file that the page held. */
  readonly print: string;
  /** By id: the scenarios, of which the last was open; or else the stored text that cannot be read. */
  readonly values: ReadonlyMap<string, Kept | string>;
}

/** Its undo steps ran through every scenario that had been opened. Each gets its own steps. */
function byScenario(steps: readonly Saved[]): Saved[][] {
  const starts = steps.flatMap(({ name }, i) => (name === steps[i - 1]?.name ? [] : [i]));
  return starts.map((start, i) => steps.slice(start, starts[i + 1]));
}

function migrate(page: string, text: string): Migrated {
  const stem = `v1.${fingerprint(page + text)}`;
  const stored = parsed(text, shape);
  if (!stored) return { page, print: '', values: new Map([[stem, text]]) };
  const print = printOf(stored.source);
  const values = byScenario([...stored.past, stored.work]).map((steps, i): [string, Kept] => {
    const id = `${stem}.${i}`;
    const work = steps.at(-1) ?? stored.work;
    const follows = stored.source === '' ? undefined : { page, file: work.name, print };
    const changed = Date.now() + i;
    return [id, { id, work, past: steps.slice(0, -1), future: [], changed, follows, tab: id, count: 0 }];
  });
  return { page, print, values: new Map(values) };
}

/** What this tab had comes last. The same stored text always gives the same ids. */
export function firstVersionWork(): Migrated[] {
  return [...itemsUnder(PREFIX), ...itemsUnder(PREFIX, 'sessionStorage')].map(([key, text]) =>
    migrate(key.slice(PREFIX.length), text),
  );
}
