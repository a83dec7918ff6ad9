// The entry `battlechart/analysis`: verify rules, search a small scenario, and simulate many games.
export { type BoardOptions, boards, type GeneratedBoard } from './arbitraries/boards.js';
export { type GamesOptions, games, scenarios } from './arbitraries/games.js';
export type { DeadRule } from './dead-rules/dead-rules.js';
export type { Proof } from './exhaustive/proofs.js';
export { type SearchOptions, type SearchResult, searchExhaustively } from './exhaustive/search.js';
export type { Invariant, Moment, Played, Property, Verifiable } from './property.js';
export { formatReport, type Report } from './report.js';
export {
  addPairs,
  addTotals,
  compare,
  type Difference,
  type Ladder,
  mergeStudies,
  type PairedTotals,
  readLadder,
  readSweep,
  type Study,
  type Summary,
  type Sweep,
  simulate,
  simulateLadder,
  simulatePair,
  simulateSweep,
  summarise,
  type Totals,
} from './simulation/index.js';
export {
  addVerifyParts,
  reportOnPart,
  type VerifyOptions,
  type VerifyPart,
  verify,
  verifyPart,
  verifyRecord,
} from './verify.js';
