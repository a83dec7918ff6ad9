import type { Wording } from '../formulas/wording.js';
import { LIMITS } from '../model/limits.js';
import { asCause, because, type Cause, wording } from '../scenario/cause.js';
import type { Path } from '../scenario/problem.js';

/** JSON.parse keeps no places, and each engine words its errors in its own way. */
export interface JsonFault extends Cause {
  readonly offset: number;
}

const SPACE = /[ \t\r\n]*/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a string
const STRING_PART = /[^"\\\u0000-\u001f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4}))?/y;
const WORD = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;

/**
 * Walks JSON without building it, and gives its first fault. `meet` is told where each value starts,
 * and ends the walk by returning a cause. Its `path` is valid only during the call.
 */
export function walkJson(
  text: string,
  meet: (path: Path, offset: number) => Wording | undefined,
): JsonFault | undefined {
  const path: (string | number)[] = [];
  let at = 0;

  function take(pattern: RegExp): boolean {
    const start = at;
    pattern.lastIndex = at;
    if (pattern.test(text)) at = pattern.lastIndex;
    return at > start;
  }

  function takeMark(mark: string): boolean {
    take(SPACE);
    if (text[at] !== mark) return false;
    at++;
    return true;
  }

  function takeString(): boolean {
    if (!takeMark('"')) return false;
    while (text[at] !== '"') if (!take(STRING_PART)) return false;
    at++;
    return true;
  }

  function invalid(why: Wording, offset = at): JsonFault {
    const cause = offset < text.length ? why : wording('json.cut-short');
    return { offset, ...because('json.invalid', { cause }) };
  }

  function walkEntry(index: number, hasKey: boolean): JsonFault | undefined {
    const start = at;
    const limit = path[1] === 'names' ? LIMITS.names : LIMITS.listLength;
    if (hasKey && index >= limit) return { offset: at, ...because('json.keys', { limit }) };
    if (hasKey && !takeString()) return invalid(wording('json.key'));
    path.push(hasKey ? text.slice(start, at).trim().slice(1, -1) : index);
    const fault = hasKey && !takeMark(':') ? invalid(wording('json.colon')) : walkValue();
    path.pop();
    return fault;
  }

  function walkEntries(close: string): JsonFault | undefined {
    if (takeMark(close)) return undefined;
    for (let index = 0; ; index++) {
      const fault = walkEntry(index, close === '}');
      if (fault || takeMark(close)) return fault;
      if (!takeMark(',')) return invalid(wording('json.comma', { close }));
      const comma = at - 1;
      if (takeMark(close)) return invalid(wording('json.extra-comma'), comma);
    }
  }

  function walkValue(): JsonFault | undefined {
    take(SPACE);
    const isDeep = path.length > 2 * LIMITS.depth;
    const cause = isDeep ? wording('json.deep', { limit: 2 * LIMITS.depth }) : meet(path, at);
    if (cause !== undefined) return { offset: at, ...asCause(cause) };
    if (takeMark('{')) return walkEntries('}');
    if (takeMark('[')) return walkEntries(']');
    return (text[at] === '"' ? takeString() : take(WORD)) ? undefined : invalid(wording('json.stray'));
  }

  const fault = walkValue();
  take(SPACE);
  return fault ?? (at < text.length ? invalid(wording('json.after-end')) : undefined);
}
