import { abilityProblems } from './abilities.js';
import { fileProblems } from './files.js';
import { formulaProblems } from './formulas.js';
import { mapProblems } from './maps.js';
import { pieceProblems } from './pieces.js';
import { recordProblems } from './records.js';
import { replayProblems } from './replays.js';
import { ruleProblems } from './rules.js';
import { valueProblems } from './values.js';
import { variantProblems } from './variants.js';

export const problemTexts = {
  ...valueProblems,
  ...pieceProblems,
  ...fileProblems,
  ...recordProblems,
  ...replayProblems,
  ...mapProblems,
  ...abilityProblems,
  ...ruleProblems,
  ...variantProblems,
  ...formulaProblems,
};
