/** Where a command writes. */
export interface Stream {
  write(text: string): unknown;
  readonly isTTY?: boolean;
}

export interface Terminal {
  readonly out: Stream;
  readonly err: Stream;
}

export const EXIT = { done: 0, failed: 1, badInput: 2, bug: 70 } as const;

/** Ends a command with these lines on standard error, and no stack trace. */
export class Failure extends Error {
  readonly lines: readonly string[];
  readonly exitCode: number;

  constructor(lines: string | readonly string[], exitCode: number = EXIT.badInput) {
    super([lines].flat().join('\n'));
    this.lines = [lines].flat();
    this.exitCode = exitCode;
  }
}

const STEERING = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** A user's text must not steer the terminal. The escapes are JSON's, so a line of JSON stays valid. */
export function asText(text: string): string {
  return text.replace(STEERING, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;

export type Style = keyof typeof STYLES;

/** A line is made of pieces of text, each plain or with a style. */
export type Span = string | readonly [style: Style, text: string];

export function print(stream: Stream, lines: readonly (string | readonly Span[])[]): void {
  const hasColour = stream.isTTY === true && !process.env.NO_COLOR;
  const show = (span: Span): string => {
    if (typeof span === 'string') return asText(span);
    return hasColour ? `\x1b[${STYLES[span[0]]}m${asText(span[1])}\x1b[0m` : asText(span[1]);
  };
  stream.write(
    lines
      .map((line) => `${typeof line === 'string' ? show(line) : line.map(show).join('').trimEnd()}\n`)
      .join(''),
  );
}

export function printJson(stream: Stream, values: readonly unknown[]): void {
  print(
    stream,
    values.map((value) => JSON.stringify(value)),
  );
}
