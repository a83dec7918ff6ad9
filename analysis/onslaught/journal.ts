import type { WaveFact } from '../../model/onslaught/entries.js';
import type { Wave } from '../../model/onslaught/wave.js';
import { journalReader, type MomentOf } from '../journal-reader.js';

export type WaveMoment<Type extends WaveFact['type']> = MomentOf<Wave, WaveFact, Type>;

export const { isOfType, ofType, momentsOf, stretches } = journalReader<WaveFact>();
