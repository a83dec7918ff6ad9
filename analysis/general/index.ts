import type { Check } from '../running/judge.js';
import { courseChecks } from './course.js';
import { legalityChecks } from './legality.js';
import { limitsHold } from './limits.js';
import { runnersAgree } from './runners.js';
import { savingChecks } from './saving.js';
import { wordChecks } from './words.js';

/** What holds for any rule set. */
export const generalChecks: readonly Check[] = [
  ...courseChecks,
  limitsHold,
  ...legalityChecks,
  ...savingChecks,
  runnersAgree,
  ...wordChecks,
];
