// The entry `battlechart/analysis`: verify rules, search a small scenario, simulate, run rulings and print the rules.
export { type BoardOptions, boards, type GeneratedBoard } from './arbitraries/boards.js';
export { type GamesOptions, games, scenarios } from './arbitraries/games.js';
export type { DeadRule } from './dead-rules/dead-rules.js';
export type { Proof } from './exhaustive/proofs.js';
export { type SearchOptions, type SearchResult, searchExhaustively } from './exhaustive/search.js';
export type { Invariant, Moment, Played, Property, Verifiable } from './property.js';
export { formatReport, type Report } from './report.js';
export type { RulebookDocument } from './rulebook/document.js';
export { rulebookHtml } from './rulebook/html.js';
export { rulebookMarkdown } from './rulebook/markdown.js';
export { rulebook } from './rulebook/rulebook.js';
export { type RulingResult, runRulings } from './rulings/run.js';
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
