import { AsyncLocalStorage } from 'node:async_hooks';
import type { RuleSet } from '../play/rule-set.js';
import type { Stream } from './terminal.js';

/** It goes with the running command, so that none can load a file and leave its warnings out, or in English. */
interface Running {
  readonly err: Stream;
  language: string;
  /** A rule set of `--rules` that has the language, if it is not one of ours. */
  speaker?: RuleSet;
}

export const running = new AsyncLocalStorage<Running>();
