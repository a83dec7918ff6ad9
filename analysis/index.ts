// The entry `battlechart/analysis`: verify rules, search a small scenario, and simulate many games.
export { type BoardOptions, boards, type GeneratedBoard } from './arbitraries/boards.js';
export { type GamesOptions, games, scenarios } from './arbitraries/games.js';
export { type SearchResult, searchExhaustively } from './exhaustive/search.js';
export type { Invariant, Moment, Played, Property, Verifiable } from './property.js';
export { formatReport, type Report } from './report.js';
export {
  addPairs,
  addTotals,
  compare,
  type Difference,
  type PairedTotals,
  type Summary,
  simulate,
  simulatePair,
  summarise,
  type Totals,
} from './simulation/index.js';
export { type VerifyOptions, verify, verifyRecord } from './verify.js';
