import type { CommonFields, Ending, FactsOf, SharedFields } from '../entries.js';

export type WaveEnding = Ending & { gate?: string };

type Blow = { by: string; reason?: string; armored?: boolean };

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
  displaced: CommonFields['displaced'] & { reason?: 'swap' };
  ended: SharedFields['ended'] & WaveEnding;
  explored: { unit: string; landmark: string };
  forgone: { unit: string; ability: string; reason: string };
  'left-hidden': { landmark: string };
  ranked: CommonFields['ranked'] & Ranked;
  revealed: { landmark: string; health?: number; attack?: number; talents: readonly string[] };
  'round-started': CommonFields['round-started'];
  snared: { unit: string; by: string };
  stayed: CommonFields['stayed'];
  steered: { unit: string; reason: string; before: number | null; after: number | null };
  'stepped-up': { unit: string; replaces: string };
  teleported: CommonFields['teleported'];
  'turn-started': { faction: string };
  unharmed: CommonFields['unharmed'] & Blow & { fortified?: boolean };
  upgraded: { unit: string; upgrade: string };
  withdrew: { unit: string };
}

export type WaveFact = FactsOf<WaveFields>;
export type WaveNote = (fact: WaveFact) => void;
