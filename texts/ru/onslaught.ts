import { onslaughtDescriptions } from './onslaught-descriptions.js';
import { onslaughtLabels } from './onslaught-labels.js';
import { onslaughtRules } from './onslaught-rules.js';
import { onslaughtWords } from './onslaught-words.js';
import { sharedLabels } from './shared-labels.js';

// The journal looks here for a keyword that its own phrases lack, so the shared ones are here too.
export const onslaughtTexts = {
  ...sharedLabels,
  ...onslaughtLabels,
  ...onslaughtWords,
  ...onslaughtDescriptions,
  ...onslaughtRules,
};
