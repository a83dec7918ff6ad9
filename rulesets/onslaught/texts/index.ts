import type { Translations } from '../../../model/catalogue.js';
import { descriptionsRu } from './descriptions.ru.js';
import { en } from './labels.en.js';
import { ru } from './labels.ru.js';
import { rulesRu } from './rules.ru.js';
import { wordsRu } from './words.ru.js';

export const onslaughtTexts: Translations = { en, ru: { ...ru, ...wordsRu, ...descriptionsRu, ...rulesRu } };
