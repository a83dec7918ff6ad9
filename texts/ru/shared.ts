import { sharedLabels } from './shared-labels.js';
import { sharedRules } from './shared-rules.js';

export const sharedTexts = { ...sharedLabels, ...sharedRules };
