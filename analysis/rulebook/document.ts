// A rulebook as plain data. Every string in it is text, but for a chart's `mermaid`.
import type { Hex } from '../../pathing/hex.js';

/** A rule, a phase, a skill or the like, under its name. */
export interface RuleEntry {
  /** Its id in the catalogue, if it has one. */
  readonly rule?: string;
  readonly title: string;
  readonly text: string;
  /** The designer's own words for it. */
  readonly quote?: string;
  /** The part of the rule that is assumed. */
  readonly note?: string;
  /** The scenario defines it. */
  readonly house?: true;
}

export interface RulingEntry {
  readonly question: string;
  /** The designer's own answer, for as long as the ruling holds. */
  readonly quote?: string;
  /** What the rules answer. For a ruling that does not hold, how they differ from it. */
  readonly answer: string;
  readonly holds: boolean;
}

export interface MapHex {
  readonly hex: Hex;
  readonly ground: string;
  /** What stands on it as the game begins. */
  readonly piece?: string;
}

export type Block =
  | { readonly type: 'heading' | 'text'; readonly text: string }
  | { readonly type: 'rules'; readonly numbered?: true; readonly entries: readonly RuleEntry[] }
  | {
      readonly type: 'table';
      readonly head: readonly string[];
      readonly rows: readonly (readonly string[])[];
    }
  | { readonly type: 'map'; readonly hexes: readonly MapHex[] }
  | { readonly type: 'chart'; readonly mermaid: string }
  | { readonly type: 'rulings'; readonly entries: readonly RulingEntry[] };

/** In the order of their printing. */
export const SECTIONS = [
  'set-up',
  'flow',
  'endings',
  'house-rules',
  'skills',
  'statuses',
  'abilities',
  'rules',
  'options',
  'rulings',
  'face-down',
] as const;

export type SectionId = (typeof SECTIONS)[number];

export interface Section {
  readonly id: SectionId;
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface RulebookDocument {
  readonly title: string;
  readonly language: string;
  /** The id of the rule set. */
  readonly rules: string;
  /** What the book is, and how to read it. */
  readonly preface: readonly string[];
  /** The words that mark an entry of the scenario's own. */
  readonly houseMark: string;
  /** A section with nothing in it is left out. */
  readonly sections: readonly Section[];
}

export function rulesBlock(entries: readonly RuleEntry[], heading?: string): Block[] {
  if (entries.length === 0) return [];
  const block = { type: 'rules', entries } as const;
  return heading === undefined ? [block] : [{ type: 'heading', text: heading }, block];
}

export function entriesIn(blocks: readonly Block[]): RuleEntry[] {
  return blocks.flatMap((block) => (block.type === 'rules' ? block.entries : []));
}

const STEERING = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** On one line, with nothing that steers a terminal or turns the writing round. */
export function oneLine(text: string): string {
  return text
    .replace(/[^\S\u00a0]+/g, ' ')
    .trim()
    .replace(STEERING, '\ufffd');
}
