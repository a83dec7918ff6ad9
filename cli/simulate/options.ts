import type { BotFlags } from '../bot-options.js';
import type { RulesOption, VariantOptions } from '../options.js';

/** A game of the search bot takes seconds, where one of any other takes milliseconds. */
export const RUNS_WITH_SEARCH = 100;

/** How `simulate` and `merge` give their report. */
export interface ReportOptions {
  readonly json?: boolean;
  readonly csv?: string;
  /** From 0 to 1. */
  readonly target?: number;
}

export interface SimulateOptions extends RulesOption, VariantOptions, BotFlags, ReportOptions {
  readonly runs?: number;
  readonly from?: number;
  readonly seed?: number;
  readonly vs?: string;
  readonly ladder?: boolean;
  readonly sweep?: readonly string[];
  readonly side?: string;
  readonly workers?: number;
}
