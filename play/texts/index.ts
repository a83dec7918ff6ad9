import type { Translations } from '../../model/catalogue.js';
import { en } from './labels.en.js';
import { ru } from './labels.ru.js';
import { rulesRu } from './rules.ru.js';

/** The words of movement and of the table, which every rule set has. */
export const sharedTexts: Translations = { en, ru: { ...ru, ...rulesRu } };
