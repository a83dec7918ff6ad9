import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { battle, onslaught, parseRecord, replay } from 'battlechart';
import { expect } from 'vitest';
import { skirmish } from './program/skirmish/rules.js';

export const RULE_SETS = [battle, onslaught, skirmish];

/** The values of a fixture, which has one to a line. */
export function fixture(name) {
  const bytes = readFileSync(new URL(`fixtures/${name}`, import.meta.url));
  const text = (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8');
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Opens the text of a record as a user's program does. It must play to its end. */
export function opened(text) {
  const read = parseRecord(text, RULE_SETS);
  expect(read.problems ?? []).toEqual([]);
  const { session, divergence } = replay(read.ruleSet, read.record);
  expect(divergence).toBeUndefined();
  return session;
}

/** Today's value without the fields that the released one lacks, at any depth. Lists keep their length. */
function asReleased(today, released) {
  if (Array.isArray(today)) return today.map((item, index) => asReleased(item, released?.[index]));
  if (!today || !released || typeof today !== 'object' || typeof released !== 'object') return today;
  return Object.fromEntries(Object.keys(released).map((key) => [key, asReleased(today[key], released[key])]));
}

/** Every released entry is in today's journal, in order. Entries and fields may have been added. */
export function expectJournal(today, released) {
  let next = 0;
  for (const entry of today) {
    if (next < released.length && isDeepStrictEqual(asReleased(entry, released[next]), released[next]))
      next++;
  }
  expect(released[next], `entry ${next + 1} of the released journal is missing`).toBeUndefined();
}
