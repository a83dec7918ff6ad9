import { battleDescriptions } from './battle-descriptions.js';
import { battleLabels } from './battle-labels.js';
import { battleRules } from './battle-rules.js';
import { battleWords } from './battle-words.js';

export const battleTexts = { ...battleLabels, ...battleWords, ...battleDescriptions, ...battleRules };
