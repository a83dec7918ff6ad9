export { addPairs, compare, type Difference, type PairedTotals, simulatePair } from './pairs.js';
export { simulate } from './simulate.js';
export { type Share, type Summary, summarise } from './summary.js';
export { addTotals, NO_TOTALS, type Totals } from './totals.js';
export { withOption } from './with-option.js';
