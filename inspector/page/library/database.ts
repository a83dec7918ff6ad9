import { type IDBPDatabase, openDB } from 'idb';
import { isSameWork } from '../work/saved.js';
import { asCopy, type Kept, keptShape, stampOf } from './kept.js';

const STORE = 'scenarios';

/** Null marks a scenario that was erased, so that it is not migrated again. */
export type Database = IDBPDatabase<{ [STORE]: { key: string; value: unknown } }>;

export function openDatabase(): Promise<Database> {
  return openDB('battlechart.v2', 1, { upgrade: (database) => database.createObjectStore(STORE) });
}

/** All that is stored, or only what has this id. */
export async function read(database: Database, id?: string): Promise<Map<string, unknown>> {
  const { store, done } = database.transaction(STORE);
  const [ids, values] = await Promise.all([store.getAllKeys(id), store.getAll(id), done]);
  return new Map(ids.map((one, i) => [one, values[i]]));
}

export async function overwrite(database: Database, id: string, value: unknown): Promise<void> {
  await database.put(STORE, value, id);
}

// Checking every undo step at every write would hold up play.
const stampShape = keptShape.pick({ tab: true, count: true });

function outcome(kept: Kept, found: unknown): Kept {
  if (found === undefined || found === null) return kept;
  const stamp = stampShape.safeParse(found).data;
  if (stamp && (stamp.tab === kept.tab ? stamp.count < kept.count : stampOf(stamp) === kept.base))
    return kept;
  const stored = keptShape.safeParse(found).data;
  if (stored?.tab === kept.tab) return stored;
  return stored && isSameWork(stored.work, kept.work) && stored.isDeleted === kept.isDeleted
    ? stored
    : asCopy(kept);
}

/**
 * Gives what is stored in the end. Where the place holds a version that this tab has not seen, or cannot read,
 * that version stays, and this one gets a new id.
 */
export async function write(database: Database, kept: Kept): Promise<Kept> {
  const { store, done } = database.transaction(STORE, 'readwrite');
  const put = async (): Promise<Kept> => {
    const result = outcome(kept, await store.get(kept.id));
    if (stampOf(result) === stampOf(kept)) await store.put(result, result.id);
    return result;
  };
  const [result] = await Promise.all([put(), done]);
  return result;
}
