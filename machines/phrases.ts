import { mergeTranslations, type Translations } from '../model/catalogue.js';
import { PLAIN_MOVEMENT_PHRASES, TABLE_PHRASES } from '../texts/index.js';

/** The phrases that every machine has beneath its own. */
export const SHARED_PHRASES: Translations = mergeTranslations(TABLE_PHRASES, PLAIN_MOVEMENT_PHRASES);
