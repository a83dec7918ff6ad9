import { onslaughtDescriptions } from './onslaught-descriptions.js';
import { onslaughtLabels } from './onslaught-labels.js';
import { onslaughtRules } from './onslaught-rules.js';
import { onslaughtWords } from './onslaught-words.js';

export const onslaughtTexts = {
  ...onslaughtLabels,
  ...onslaughtWords,
  ...onslaughtDescriptions,
  ...onslaughtRules,
};
