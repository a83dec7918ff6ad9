import type { CommonFields, Ending, EntriesOf, FactsOf, SharedFields, Sum, Term } from '../entries.js';

export type WaveEnding = Ending & { gate?: string };

/** A blow from a rule of the table has no `by`. */
type Blow = { by?: string; reason?: string; armored?: boolean } & Sum;

/** What an entry says of the modifiers that changed a blow. */
export function workings(base: number, sum: readonly Term[], isRolled: boolean): Blow {
  if (sum.length === 0) return {};
  const isArmored = sum.some(({ rule }) => rule === 'onslaught.talent.armored');
  return { ...(isArmored && { armored: true }), base, sum, ...(isRolled && { rolled: true }) };
}

/** What was ranked: an attacker's targets, the targets that a hero holds back from, or the minions that move next. */
type Ranked =
  | { kind?: undefined; unit: string; priority: string }
  | { kind: 'held-back'; unit: string }
  | { kind: 'minion-order'; faction: string };

/** Each line is one type of entry in a wave's journal, with its fields besides `type` and `rule`. */
interface WaveFields extends SharedFields {
  attacked: CommonFields['attacked'] & { reason?: string };
  'called-out': { unit: string };
  camped: { unit: string };
  'campfire-lit': { team: string };
  damaged: CommonFields['damaged'] & Blow & { lost?: readonly string[] };
  defeated: CommonFields['defeated'];
  displaced: CommonFields['displaced'] & { reason?: 'swap' | 'pushed' | 'pulled' };
  ended: SharedFields['ended'] & WaveEnding;
  explored: { unit: string; landmark: string };
  forgone: { unit: string; ability: string; reason: string };
  'given-up': { unit: string; what: string };
  granted: { unit: string; what: string; amount: number };
  'left-hidden': { landmark: string };
  ranked: CommonFields['ranked'] & Ranked;
  revealed: { landmark: string; health?: number; attack?: number; talents: readonly string[] };
  'round-started': CommonFields['round-started'];
  snared: { unit: string; by: string };
  'status-barred': { unit: string; status: string; ability: string };
  'status-gained': { unit: string; status: string };
  'status-shed': { unit: string; status: string };
  stayed: CommonFields['stayed'];
  steered: { unit: string; reason: string; before: number | null; after: number | null };
  'stepped-up': { unit: string; replaces: string };
  teleported: CommonFields['teleported'];
  'turn-started': { faction: string };
  unharmed: CommonFields['unharmed'] & Blow & { fortified?: boolean };
  upgraded: { unit: string; upgrade: string };
  'upgrades-lost': { unit: string; lost: readonly string[]; left: number };
  withdrew: { unit: string };
}

export type WaveFact = FactsOf<WaveFields>;
export type WaveEntry = EntriesOf<WaveFact>;
export type WaveNote = (fact: WaveFact) => void;
