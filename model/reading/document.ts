import { isMap, isScalar, isSeq, LineCounter, parseDocument, type YAMLError } from 'yaml';
import { LIMITS } from '../limits.js';
import { evenOutMap, findMapBlock, findWalls } from './map-block.js';
import { offsetOf, TOO_DEEP, toPlainData } from './plain-data.js';
import { type Flaw, type Path, type Problem, pathText, wholeFileProblem } from './problem.js';
import { fold } from './words.js';

export interface Document {
  /** Absent when the text is too broken to read. */
  readonly data?: unknown;
  readonly problems: readonly Problem[];
  /** Gives a flaw its line and column. A flaw about a key points at the key, any other at its value. */
  locate(flaw: Flaw, at?: 'key'): Problem;
}

function offsetAt(node: unknown, path: Path, at?: 'key'): number {
  const [step, ...rest] = path;
  if (isSeq(node) && typeof step === 'number' && step < node.items.length)
    return offsetAt(node.items[step], rest, at);
  if (!isMap(node) || typeof step !== 'string') return offsetOf(node);
  const pair = node.items.find(({ key }) => isScalar(key) && fold(String(key.value)) === fold(step));
  if (!pair) return offsetOf(node);
  return !pair.value || (at === 'key' && rest.length === 0)
    ? offsetOf(pair.key)
    : offsetAt(pair.value, rest, at);
}

function causeOf({ code, message }: YAMLError): string {
  if (code === 'RESOURCE_EXHAUSTION') return TOO_DEEP;
  if (code === 'MULTIPLE_DOCS') return 'a file holds one scenario, but a second one starts here';
  if (code === 'TAB_AS_INDENT') return 'this line is indented with a tab; outside the map, YAML needs spaces';
  return `not valid YAML or JSON: ${message.slice(0, 200)}`;
}

function unreadable(cause: string, line = 1): Document {
  return { problems: [{ ...wholeFileProblem(cause), line }], locate: (flaw) => wholeFileProblem(flaw.cause) };
}

/** The parser takes seconds over a megabyte of open brackets. The margin is for brackets in names and comments. */
function opensTooManyBrackets(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    if (depth > 30 * LIMITS.depth) return true;
  }
  return false;
}

/** Reads YAML or JSON as people save it. */
export function readDocument(text: string): Document {
  if (text.length > LIMITS.fileBytes || new TextEncoder().encode(text).length > LIMITS.fileBytes) {
    return unreadable('the file is over the limit of 1 MB');
  }
  if (opensTooManyBrackets(text)) return unreadable(TOO_DEEP);
  const lines = text
    .replace(/^\ufeff+/, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .split(/\r\n|\r|\n/);
  const fence = lines.findIndex((line) => line.startsWith('```'));
  if (fence >= 0)
    return unreadable('this is the fence of a Markdown code block; remove both fences', fence + 1);
  const block = findMapBlock(lines);
  const lineCounter = new LineCounter();
  const tree = parseDocument((block ? evenOutMap(lines, block) : lines).join('\n'), {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const problemAt = (offset: number, cause: string, path = ''): Problem => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(line, 1), column: Math.max(col, 1), path, cause };
  };
  const locate = ({ path, cause }: Flaw, at?: 'key'): Problem => {
    const [key, row, column] = path;
    const line = key === 'map' && typeof row === 'number' ? block?.rows[row] : undefined;
    if (line === undefined) return problemAt(offsetAt(tree.contents, path, at), cause, pathText(path));
    const word = [...(lines[line] ?? '').matchAll(/\S+/g)][Number(column)];
    return { line: line + 1, column: (word?.index ?? 0) + 1, path: 'map', cause };
  };
  if (tree.errors.length > 0) {
    // After a tab, or after its first error on a line, the parser only echoes it.
    const tabs = tree.errors.filter(({ code }) => code === 'TAB_AS_INDENT');
    const problems = (tabs.length > 0 ? tabs : tree.errors).map((error) =>
      problemAt(error.pos[0], causeOf(error)),
    );
    return { problems: problems.filter(({ line }, i) => line !== problems[i - 1]?.line), locate };
  }
  const { data, snags, isWhole } = toPlainData(tree.contents);
  const walls = (block ? findWalls(lines, block) : []).map(([line, column]) => ({
    line: line + 1,
    column: column + 1,
    path: 'map',
    cause: '"#" starts a comment, which hides the rest of this row; write "-" for a gap',
  }));
  return {
    ...(isWhole && { data }),
    problems: [...walls, ...snags.map(({ offset, cause }) => problemAt(offset, cause))],
    locate,
  };
}
