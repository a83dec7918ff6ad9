const FIRST_SIZE = 1024;

function hashOf(store: Int32Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) {
    hash = Math.imul(hash ^ (store[at] ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * Numbers lists of 32-bit integers, from 1 up and with gaps. A hash only finds the place to look: lists get the
 * same number if and only if they are equal. They lie end to end in one array, which the collector never reads.
 */
export function createTupleNumbering(): (tuple: readonly number[], length: number) => number {
  // Each is its length and then its items, and its number is where it begins.
  let store = new Int32Array(FIRST_SIZE);
  let used = 1;
  let slots = new Int32Array(FIRST_SIZE);
  let count = 0;

  /** The slot that holds the tuple which begins here, or the empty one that should. */
  function slotFor(start: number): number {
    const size = (store[start] ?? 0) + 1;
    const mask = slots.length - 1;
    for (let slot = hashOf(store, start, start + size) & mask; ; slot = (slot + 1) & mask) {
      const other = slots[slot];
      if (!other) return slot;
      let same = 0;
      while (same < size && store[other + same] === store[start + same]) same++;
      if (same === size) return slot;
    }
  }

  return (tuple, length) => {
    const start = used;
    if (start + length >= store.length) {
      const full = store;
      store = new Int32Array(2 * (start + length));
      store.set(full);
    }
    store[start] = length;
    for (let place = 0; place < length; place++) store[start + 1 + place] = tuple[place] ?? 0;
    const slot = slotFor(start);
    const known = slots[slot];
    if (known) return known;
    slots[slot] = start;
    used += length + 1;
    if (2 * ++count > slots.length) {
      const crowded = slots;
      slots = new Int32Array(2 * crowded.length);
      for (const other of crowded) if (other) slots[slotFor(other)] = other;
    }
    return start;
  };
}
