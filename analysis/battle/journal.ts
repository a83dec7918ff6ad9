import type { Battle } from '../../model/battle/battle.js';
import type { BattleFact } from '../../model/battle/entries.js';
import { journalReader, type MomentOf } from '../journal-reader.js';

export type BattleMoment<Type extends BattleFact['type']> = MomentOf<Battle, BattleFact, Type>;

export const { isOfType, ofType, momentsOf, stretches } = journalReader<BattleFact>();
