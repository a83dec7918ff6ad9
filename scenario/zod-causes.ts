import type { z } from 'zod';
import type { Part, Wording } from '../formulas/wording.js';
import { asCause, type Cause, wording } from './cause.js';

// zod gives a message no room for data, so ours travel through it as JSON, after a mark that no text has.
const MARK = '\u0000';

export function packed(part: Part): string {
  return typeof part === 'string' ? part : MARK + JSON.stringify(part);
}

const ZODS_OWN = /^(Invalid|Too (big|small):|Unrecognized key)/;

function wordingOfZod(issue: z.core.$ZodIssue): Wording {
  switch (issue.code) {
    case 'invalid_type':
      return wording('schema.type', { type: issue.expected });
    case 'invalid_value':
      return wording('hint.one-of', { words: issue.values.map(String) });
    case 'too_big':
      return wording('schema.too-big', { limit: String(issue.maximum), isOpen: issue.inclusive === false });
    case 'too_small':
      return wording('schema.too-small', { limit: String(issue.minimum), isOpen: issue.inclusive === false });
    case 'unrecognized_keys':
      return wording('schema.keys', { keys: issue.keys });
    default:
      return wording('schema.invalid');
  }
}

/** The cause of an issue, whether its message is ours, zod's or a rule set's own. */
export function causeOfIssue(issue: z.core.$ZodIssue): Cause {
  const { message } = issue;
  if (message.startsWith(MARK)) return asCause(JSON.parse(message.slice(MARK.length)));
  return ZODS_OWN.test(message) && issue.code !== 'custom'
    ? { cause: message, wording: wordingOfZod(issue) }
    : { cause: message };
}
