import type { Hex } from '../../pathing/hex.js';
import type { Citation } from '../ability.js';
import type { CommonFields, Ending, EntriesOf, FactsOf, SharedFields, Sum } from '../entries.js';
import type { Enemy, EngageEvent } from './battle.js';
import type { Status } from './scenario.js';

type Dice = readonly string[];

export type BattleEnding = Ending & { marchers?: readonly string[] };

/** Each line is one type of entry in a battle's journal, with its fields besides `type` and `rule`. */
interface BattleFields extends SharedFields {
  attacked: CommonFields['attacked'];
  barred: { unit: string; at: Hex };
  'bonus-gained': { unit: string; amount: number; bonusHp: number };
  'called-off': { unit: string };
  collected: { unit: string; tile: string; collected: number };
  'counter-changed': { from: number; counter: number; fatigue: boolean };
  damaged: CommonFields['damaged'] & Sum & { defence?: number; true?: boolean; absorbed?: number };
  'dice-taken': { reason: string; unit: string; dice: Dice; from: string };
  displaced: CommonFields['displaced'] & { reason?: 'pushed' | 'pulled' };
  defeated: CommonFields['defeated'];
  deployed: CommonFields['deployed'] & { reason?: 'arrival' | 'revival'; origin?: string; hp?: number };
  ended: SharedFields['ended'] & BattleEnding;
  engaged: { unit: string; form: EngageEvent['form'] };
  'fought-on': Record<never, never>;
  'gave-up': { reason: 'move' | 'attack'; unit: string };
  granted: { reason: 'move' | 'attack' | 'turn'; unit: string; amount: number };
  'held-back': { reason: 'move' | 'attack'; unit: string } & Citation;
  'hp-gained': { unit: string; amount: number; hp: number };
  'hp-paid': { unit: string; amount: number; hp: number };
  maimed: { unit: string; from: number; amount: number };
  overflowed: { unit: string; die: string; replaced?: string; track: Dice };
  prevented: { unit: string; die: string; amount: number };
  ranked: CommonFields['ranked'] & { unit: string; priority: Enemy['priority'] };
  recovered: { unit: string; dice: Dice; returned: boolean; track: Dice };
  'round-started': CommonFields['round-started'] & { counter: number; fatigue: boolean };
  rushed: { unit: string };
  slotted: { unit: string; die: string; amount: number };
  'status-gained': { unit: string; status: Status };
  'status-resisted': { unit: string; status: Status; reason?: 'forbidden' } & Partial<Citation>;
  'status-shed': { unit: string; status: Status };
  stayed: CommonFields['stayed'];
  teleported: CommonFields['teleported'];
  'tenacity-lost': { unit: string; amount: number; tenacity: number };
  'tenacity-gained': { unit: string; amount: number; tenacity: number };
  'tenacity-spent': { unit: string; amount: number; tenacity: number };
  'too-dazed': { unit: string };
  tracked: { unit: string; dice: Dice; track: Dice };
  'turn-started': { unit: string };
  unharmed: CommonFields['unharmed'] & Sum & { defence?: number };
  unhealed: { unit: string; hp: number } & Partial<Citation>;
  waited: { unit: string };
}

export type BattleFact = FactsOf<BattleFields>;
export type BattleEntry = EntriesOf<BattleFact>;
export type BattleNote = (fact: BattleFact) => void;
