import { LineCounter, parseDocument, type YAMLError } from 'yaml';
import type { Wording } from '../formulas/wording.js';
import { asCause, type Cause, causeAlone, isAbout, wording } from './cause.js';
import { findUnquoted } from './formulas-in-yaml.js';
import { TOO_DEEP } from './plain-data.js';
import type { Problem } from './problem.js';

export interface Parsed {
  readonly text: string;
  readonly root: unknown;
  readonly errors: readonly YAMLError[];
  placeOf(offset: number): Pick<Problem, 'line' | 'column'>;
  problemAt(offset: number, cause: Cause, path?: string): Problem;
}

export const NOT_A_SCENARIO = wording('not-a-scenario');

const MOST_ERRORS = 50;
const TAB = wording('yaml.tab');
const MISALIGNED = wording('yaml.indent');
const NO_COLON = wording('yaml.colon');
const NEEDS_QUOTES = wording('yaml.mark');

/** The parser's messages, in a designer's words. */
const PLAIN_WORDS: readonly (readonly [RegExp, Wording])[] = [
  [/^Missing closing .?quote/, wording('yaml.open-quote')],
  [/^Nested mappings/, wording('yaml.second-colon')],
  [/^Implicit (map )?keys/, NO_COLON],
  [/^All (mapping|sequence) items|^A block sequence may not|^Sequence item without/, MISALIGNED],
  [/^Missing , /, wording('yaml.no-comma')],
  [/^Block collections are not allowed/, wording('yaml.no-comma-or-bracket')],
  [/^Unexpected , /, wording('yaml.extra-comma')],
  [/^Plain value cannot start|^Block scalar header|^Not a YAML token/, NEEDS_QUOTES],
  [/^Unexpected flow-\w+-end/, wording('yaml.extra-bracket')],
  [/^Unexpected .*scalar/, wording('yaml.after-value')],
  [/^Invalid escape/, wording('yaml.escape')],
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
  const placeOf: Parsed['placeOf'] = (offset) => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  return {
    text,
    root: contents,
    errors: errors.slice(0, MOST_ERRORS),
    placeOf,
    problemAt: (offset, cause, path = '') => ({ ...placeOf(offset), path, ...causeAlone(cause) }),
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

function problemOf({ code, message, pos: [offset] }: YAMLError, parsed: Parsed): Problem {
  const { text } = parsed;
  const problemAt = (at: number, why: Wording): Problem => parsed.problemAt(at, asCause(why));
  if (code === 'RESOURCE_EXHAUSTION') return problemAt(offset, TOO_DEEP);
  if (code === 'MULTIPLE_DOCS') return problemAt(offset, wording('yaml.second-document'));
  if (code === 'TAB_AS_INDENT') return problemAt(offset, TAB);
  const invalid = (at: number, cause: Wording): Problem => problemAt(at, wording('yaml.invalid', { cause }));
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  const unquoted = findUnquoted(text.slice(lineStart, lineStart + 3000).split('\n')[0] ?? '');
  if (unquoted) return problemAt(lineStart + unquoted.column, wording('yaml.formula', { key: unquoted.key }));
  const close = /^Flow .* end with a ([\]}])/.exec(message)?.[1];
  if (!close)
    return invalid(
      offset,
      PLAIN_WORDS.find(([said]) => said.test(message))?.[1] ??
        wording('yaml.other', { english: message.slice(0, 200) }),
    );
  const open = close === '}' ? '{' : '[';
  const why = text.slice(offset).trim() ? wording('yaml.add-bracket') : wording('yaml.cut-short');
  return invalid(unclosed(text, offset, open, close), wording('yaml.unclosed', { open, close, why }));
}

/** After a tab the parser only echoes it, so the other errors are those that spaces would not mend. */
function withTabsApart(parsed: Parsed): Problem[] {
  const problemsOf = (one: Parsed): Problem[] => one.errors.map((error) => problemOf(error, one));
  const problems = problemsOf(parsed);
  const tabs = problems.filter((problem) => isAbout(problem, 'yaml.tab'));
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
  if (isOtherText && problems.every((problem) => !isAbout(problem, 'file.deep')))
    return [parsed.problemAt(0, asCause(NOT_A_SCENARIO))];
  return problems.filter(({ line }, i) => line !== problems[i - 1]?.line);
}
