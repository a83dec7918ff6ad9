// What a scenario says about its own play. None of it is a rule, so none of it changes a game.
import type { Hex } from '../pathing/hex.js';
import type { Choice } from './decision.js';
import type { Scenario } from './game.js';
import type { Fact } from './journal.js';

/** A property written as a formula. It has exactly one of `always` and `possible`. */
export interface Claim {
  readonly name: string;
  readonly always?: string;
  readonly possible?: string;
  readonly text?: string;
}

/** The types of journal entry whose units a ruling can list. */
export const LISTED_ENTRIES = [
  'turn-started',
  'moved',
  'passing',
  'displaced',
  'attacked',
  'damaged',
  'healed',
  'defeated',
] as const;

/** What `outcome` says of a game that goes on. */
export const NO_OUTCOME = 'none';

/** One part of a ruling's answer. It has exactly one of the keys of `EXPECTATION_FORMS`. */
export interface Expectation {
  /** A formula. A file may give it alone, without the key. */
  readonly holds?: string;
  readonly refused?: Choice;
  readonly accepted?: Choice;
  /** It is among the listed choices. A route can be accepted without being the one listed for its hex. */
  readonly offered?: Choice;
  readonly ends?: readonly Hex[];
  readonly outcome?: string;
  readonly asked?: string;
  readonly targets?: readonly string[];
  readonly journal?: (typeof LISTED_ENTRIES)[number];
  readonly rule?: string;
  readonly unit?: string;
  readonly mayStay?: boolean;
  readonly winner?: string;
  readonly by?: string;
  readonly units?: readonly string[];
}

/** Each form, by its main key, with the keys that may go with it. */
export const EXPECTATION_FORMS = {
  holds: [],
  refused: ['rule'],
  accepted: [],
  offered: [],
  ends: ['unit', 'mayStay'],
  outcome: ['winner', 'rule'],
  asked: ['by', 'unit', 'rule'],
  targets: [],
  journal: ['units'],
} as const satisfies Partial<Record<keyof Expectation, readonly (keyof Expectation)[]>>;

/** A question from a table, with the play that sets it up and the answer that was given. */
export interface Ruling {
  readonly question: string;
  readonly answer?: string;
  /** The events after `start`. Dice are entered by hand. */
  readonly play?: readonly Choice[];
  readonly expect: readonly Expectation[];
}

export interface ClaimingScenario extends Scenario {
  readonly claims?: readonly Claim[];
  readonly rulings?: readonly Ruling[];
}

export function claimsOf({ claims = [] }: ClaimingScenario): readonly Claim[] {
  return claims;
}

export function rulingsOf({ rulings = [] }: ClaimingScenario): readonly Ruling[] {
  return rulings;
}

export function claimFormula({ always, possible }: Claim): string {
  return always ?? possible ?? 'true';
}

/** Whom a ruling lists for a journal entry: its unit, or the side whose turn it begins. */
export function listedFor({ unit, faction }: Fact): string {
  return unit ?? faction ?? '';
}
