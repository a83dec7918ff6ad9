import { battleDescriptions } from './battle-descriptions.js';
import { battleLabels } from './battle-labels.js';
import { battleRules } from './battle-rules.js';
import { battleWords } from './battle-words.js';
import { sharedLabels } from './shared-labels.js';

// The journal looks here for a keyword that its own phrases lack, so the shared ones are here too.
export const battleTexts = {
  ...sharedLabels,
  ...battleLabels,
  ...battleWords,
  ...battleDescriptions,
  ...battleRules,
};
