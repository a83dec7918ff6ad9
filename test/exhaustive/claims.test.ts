import { test } from 'vitest';
import { searchExhaustively } from '../../analysis/exhaustive/search.js';
import { caseNames, holdToOracle } from './cases.js';

test.each(caseNames)('the search agrees with a brute force on the claims of %s', (name) => {
  holdToOracle(searchExhaustively, name);
});
