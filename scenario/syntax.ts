import { LineCounter, parseDocument, type YAMLError } from 'yaml';
import { findUnquoted } from './formulas-in-yaml.js';
import { TOO_DEEP } from './plain-data.js';
import type { Problem } from './problem.js';

export interface Parsed {
  readonly text: string;
  readonly root: unknown;
  readonly errors: readonly YAMLError[];
  problemAt(offset: number, cause: string, path?: string): Problem;
}

export const NOT_A_SCENARIO = 'expected a scenario, with keys such as rules and map';

const MOST_ERRORS = 50;
const TAB = 'this line is indented with a tab; outside the map, YAML needs spaces';
const MISALIGNED = 'this line is not indented like the lines that it belongs with';
const NO_COLON = 'expected "key: value" here, with a space after the colon';
const NEEDS_QUOTES = 'a text that starts with this mark must be put in quotes';

/** The parser's messages, in a designer's words. */
const PLAIN_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^Missing closing .?quote/, 'a quote is opened and never closed'],
  [
    /^Nested mappings/,
    'a second ":" follows this key; put a text with ":" in quotes, and line each key up with its neighbours',
  ],
  [/^Implicit (map )?keys/, NO_COLON],
  [/^All (mapping|sequence) items|^A block sequence may not|^Sequence item without/, MISALIGNED],
  [/^Missing , /, 'a comma is missing before this'],
  [/^Block collections are not allowed/, 'a comma or a closing bracket is missing near here'],
  [/^Unexpected , /, 'there is a comma too many here'],
  [/^Plain value cannot start|^Block scalar header|^Not a YAML token/, NEEDS_QUOTES],
  [/^Unexpected flow-\w+-end/, 'this bracket closes nothing'],
  [
    /^Unexpected .*scalar/,
    'this follows a value that has already ended; if it is one text, put all of it in quotes',
  ],
  [/^Invalid escape/, 'a "\\" between double quotes starts a code; use single quotes'],
];

export function parseYaml(lines: readonly string[]): Parsed {
  const text = lines.join('\n');
  const lineCounter = new LineCounter();
  const { contents, errors } = parseDocument(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  return {
    text,
    root: contents,
    errors: errors.slice(0, MOST_ERRORS),
    problemAt(offset, cause, path = '') {
      const { line, col } = lineCounter.linePos(offset);
      return { line: Math.max(line, 1), column: Math.max(col, 1), path, cause };
    },
  };
}

/** The last `open` before the offset that nothing closes. */
function unclosed(text: string, offset: number, open: string, close: string): number {
  let depth = 0;
  for (let i = offset - 1; i >= 0; i--) {
    if (text[i] === close) depth++;
    if (text[i] === open && depth-- === 0) return i;
  }
  return offset;
}

function problemOf({ code, message, pos: [offset] }: YAMLError, { text, problemAt }: Parsed): Problem {
  if (code === 'RESOURCE_EXHAUSTION') return problemAt(offset, TOO_DEEP);
  if (code === 'MULTIPLE_DOCS')
    return problemAt(offset, 'a file holds one scenario, but a second one starts here');
  if (code === 'TAB_AS_INDENT') return problemAt(offset, TAB);
  const invalid = (at: number, cause: string): Problem => problemAt(at, `not valid YAML or JSON: ${cause}`);
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  const unquoted = findUnquoted(text.slice(lineStart, lineStart + 3000).split('\n')[0] ?? '');
  if (unquoted)
    return problemAt(
      lineStart + unquoted.column,
      `YAML trips over a mark in this formula; put all of it in single quotes, as in ${unquoted.key}: '…'`,
    );
  const close = /^Flow .* end with a ([\]}])/.exec(message)?.[1];
  if (!close)
    return invalid(offset, PLAIN_WORDS.find(([said]) => said.test(message))?.[1] ?? message.slice(0, 200));
  const open = close === '}' ? '{' : '[';
  const why = text.slice(offset).trim()
    ? 'add it, or indent the lines that belong inside'
    : 'the file may have been cut short';
  return invalid(unclosed(text, offset, open, close), `this "${open}" has no "${close}" to close it; ${why}`);
}

/** After a tab the parser only echoes it, so the other errors are those that spaces would not mend. */
function withTabsApart(parsed: Parsed): Problem[] {
  const problemsOf = (one: Parsed): Problem[] => one.errors.map((error) => problemOf(error, one));
  const problems = problemsOf(parsed);
  const tabs = problems.filter(({ cause }) => cause === TAB);
  if (tabs.length === 0) return problems;
  const lines = parsed.text.split('\n');
  const [others = []] = ['  ', '    ', '']
    .map((spaces) => lines.map((line) => line.replace(/^\s+/, (indent) => indent.replaceAll('\t', spaces))))
    .map((mended) => problemsOf(parseYaml(mended)))
    .sort((a, b) => a.length - b.length);
  return [...tabs, ...others];
}

/** Why the text is not YAML, with one problem to a line: the parser only echoes the first. */
export function syntaxProblems(parsed: Parsed): Problem[] {
  const problems = withTabsApart(parsed).sort((a, b) => a.line - b.line);
  const isOtherText = !/\b(rules|map)["']?\s*:/i.test(parsed.text) && !/^\s*\{/.test(parsed.text);
  if (isOtherText && problems.every(({ cause }) => cause !== TOO_DEEP))
    return [parsed.problemAt(0, NOT_A_SCENARIO)];
  return problems.filter(({ line }, i) => line !== problems[i - 1]?.line);
}
