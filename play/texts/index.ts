import type { Translations } from '../../model/catalogue.js';

/** The words of movement and of the table, which every rule set has. */
export const sharedTexts: Translations = { en: {}, ru: { and: 'и' } };
