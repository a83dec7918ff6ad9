import type { Choice } from '../model/decision.js';
import type { DiceMode } from '../model/dice.js';
import type { Scenario } from '../model/game.js';
import type { Entry } from '../model/journal.js';
import { own } from '../model/json.js';

/** The newest record format that this program reads, and the one that it writes. */
export const RECORD_FORMAT = 1;

/** A whole game: a scenario, a seed and its decisions. Plain JSON. */
export interface GameRecord {
  readonly format: number;
  /** The id of its rule set. This key is what tells a record from a scenario. */
  readonly record: string;
  readonly rulesVersion: number;
  readonly seed: number;
  readonly dice: DiceMode;
  /** Null for a game that is still running. */
  readonly outcome: string | null;
  readonly scenario: Scenario;
  readonly steps: readonly { readonly event: Choice; readonly check: string }[];
}

// Part of the record format: changing this list, or the hash, breaks every saved record.
// It holds only what happened on the table, so states may be renamed and entries added.
const CHECKED_FIELDS: Readonly<Record<string, readonly string[]>> = {
  'round-started': ['round', 'counter'],
  'turn-started': ['unit', 'faction'],
  deployed: ['unit', 'at'],
  moved: ['unit', 'path'],
  displaced: ['unit', 'to'],
  attacked: ['unit', 'target'],
  rolled: ['unit', 'faces'],
  explored: ['unit', 'landmark'],
  damaged: ['unit', 'amount'],
  defeated: ['unit'],
  ended: ['outcome', 'gate', 'winner'],
};

/** 32-bit FNV-1a. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** A fingerprint of what a step led to, by which a replay notices that it has gone another way. */
export function checkOf(entries: readonly Entry[]): string {
  const facts = entries.flatMap((entry) => {
    const fields = own(CHECKED_FIELDS, entry.type);
    return fields ? [[entry.type, ...fields.map((field) => entry[field] ?? null)]] : [];
  });
  return fingerprint(JSON.stringify(facts));
}

/** JSON with a step to a line, so that records read and diff well. */
export function formatRecord({ steps, ...head }: GameRecord): string {
  const fields = Object.entries(head).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = steps.map((step) => `    ${JSON.stringify(step)}`);
  return `{\n${fields.join('')}  "steps": [\n${lines.join(',\n')}\n  ]\n}\n`;
}
