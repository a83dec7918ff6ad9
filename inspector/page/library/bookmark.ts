import * as z from 'zod';
import { firstVersionWork } from './first-version.js';
import { recall, remember } from './web-storage.js';

/** The scenario that a page had open, and the fingerprint of the file that it held then. */
const shape = z.object({ id: z.string(), print: z.string() });

type Bookmark = z.output<typeof shape>;

const keyOf = (page: string): string => `battlechart.v2.open:${page}`;

function fromFirstVersion(page: string): Bookmark | undefined {
  const { values, print = '' } = firstVersionWork().findLast((one) => one.page === page) ?? {};
  const id = [...(values?.keys() ?? [])].at(-1);
  return id === undefined ? undefined : { id, print };
}

export function bookmarkOf(page: string): Bookmark | undefined {
  return recall(keyOf(page), shape) ?? fromFirstVersion(page);
}

export function setBookmark(page: string, bookmark: Bookmark): void {
  remember(keyOf(page), bookmark);
}
