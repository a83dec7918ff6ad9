import type { Refusal } from '../../../model/decision.js';
import type { Values } from '../../../model/json.js';
import type { Cause, Problem } from '../../../scenario/problem.js';
import type { TextKey } from '../../../texts/en/page.js';
import type { TextFile } from '../page-data.js';

/** Something that the designer is told. It is data, so that it follows a change of language. */
export interface Notice {
  readonly tone: 'info' | 'warning' | 'bad';
  readonly key: TextKey;
  readonly values?: Values;
  readonly problems?: readonly Problem[];
  /** Problems whose lines mean nothing, because their text was never shown. */
  readonly causes?: readonly Cause[];
  readonly refusal?: Refusal;
  readonly details?: readonly string[];
  /** Text to copy by hand. */
  readonly link?: string;
  /** It offers to lay this over the open scenario. */
  readonly variant?: TextFile;
  /** It offers to undo what it tells of. */
  readonly undoes?: boolean;
}

/** Thrown to give up a change, and leave the work as it was. */
export class Rejection extends Error {
  readonly notice: Notice;

  constructor(key: TextKey, about: Partial<Omit<Notice, 'key'>> = {}) {
    super(key);
    this.notice = { tone: 'bad', key, ...about };
  }
}

export function noticeOf(error: unknown): Notice {
  return error instanceof Rejection
    ? error.notice
    : { tone: 'bad', key: 'notice.crash', details: [error instanceof Error ? error.message : String(error)] };
}
