import { isMap, isScalar, isSeq, type Pair } from 'yaml';
import type { Wording } from '../formulas/wording.js';
import { LIMITS } from '../model/limits.js';
import { because, isAbout, partOf, wording } from './cause.js';
import { offsetAfter } from './formulas-in-yaml.js';
import { findLostText } from './lost-text.js';
import { evenOutMap, findMapBlock, findWalls, type MapBlock } from './map-block.js';
import { offsetOf, type Snag, TOO_DEEP, toPlainData } from './plain-data.js';
import { type Flaw, type Path, type Problem, pathText, wholeFileProblem } from './problem.js';
import { type Parsed, parseYaml, syntaxProblems } from './syntax.js';
import { fold } from './words.js';
import { foldedRows, type MapLines, rowToALine, WRAPPED_FROM } from './wrapped-rows.js';

/**
 * `typed` is how a person's file is read. `saved` is for the scenario of a saved game, which must keep the
 * board that it was played on: each word of its map is a hex, and it is spared the checks added since format 1 came out.
 */
export type Reading = 'typed' | 'saved';

export interface Document {
  /** Absent when the text is too broken to read. */
  readonly data?: unknown;
  readonly problems: readonly Problem[];
  readonly warnings?: readonly Problem[];
  /** The map as it stands in the file, where its rows can be told by their lines. */
  readonly mapLines?: MapLines;
  /** Gives a flaw its line and column. A flaw about a key points at the key, any other at its value. */
  locate(flaw: Flaw, at?: 'key'): Problem;
}

const CONFLICT = /^(\s*(<{7}|>{7}|\|{7})( |$)|={7}\s*$)/;

function pairOf(node: unknown, name: string): Pair | undefined {
  if (!isMap(node)) return undefined;
  return node.items.find(({ key }) => isScalar(key) && fold(String(key.value)) === fold(name));
}

/** The node at the path, or the last one on the way to it. */
function nodeAt(node: unknown, path: Path, at?: 'key'): unknown {
  const [step, ...rest] = path;
  if (isSeq(node) && typeof step === 'number' && step < node.items.length)
    return nodeAt(node.items[step], rest, at);
  const pair = typeof step === 'string' ? pairOf(node, step) : undefined;
  if (!pair) return node;
  return !pair.value || (at === 'key' && rest.length === 0) ? pair.key : nodeAt(pair.value, rest, at);
}

function locateIn({ root, text, problemAt }: Parsed, flaw: Flaw, at = flaw.at): Problem {
  const { path, after } = flaw;
  const node = nodeAt(root, path, at);
  if (after && isScalar(node)) return problemAt(offsetAfter(text, node, after), flaw, pathText(path));
  const word = isScalar(node) && node.type === 'PLAIN' ? String(node.value) : '';
  const isNothing =
    /^(null|~)$/i.test(word) && (isAbout(flaw, 'missing') || flaw.cause.endsWith('found nothing'));
  const said = isNothing ? because('yaml.null', { word }) : flaw;
  return problemAt(offsetOf(node), said, pathText(path));
}

function mapLinesOf(parsed: Parsed, lines: readonly string[], block?: MapBlock): MapLines | undefined {
  const { key, value: node } = pairOf(parsed.root, 'map') ?? {};
  if (!isScalar(node) || !node.range) return undefined;
  if (block?.head === parsed.placeOf(offsetOf(key)).line - 1) {
    const rows = block.rows.map((line) => ({
      text: lines[line]?.replace(/\s#.*/, '') ?? '',
      line,
      offset: 0,
    }));
    return /^[^#]*>/.test(lines[block.head] ?? '') ? foldedRows(rows) : rowToALine(rows);
  }
  // YAML joins the lines of any text but a `|` block. One with line ends or escapes was written by a program.
  const isBlock = node.type?.startsWith('BLOCK');
  const marks = node.type?.startsWith('QUOTE') ? 1 : 0;
  const source = parsed.text.slice(node.range[0] + marks, node.range[1] - marks);
  if (!isBlock && (String(node.value).includes('\n') || (marks > 0 && /\\|''/.test(source))))
    return undefined;
  const { line, column } = parsed.placeOf(node.range[0] + marks);
  const pieces = source
    .split('\n')
    .map((text, i) => ({ text, line: line - 1 + i, offset: i ? 0 : column - 1 }));
  if (isBlock) return (node.type === 'BLOCK_FOLDED' ? foldedRows : rowToALine)(pieces.slice(1));
  const isWrapped =
    pieces.length > 1 &&
    pieces.slice(0, -1).every(({ text, offset }) => offset + text.length >= WRAPPED_FROM);
  return isWrapped ? undefined : rowToALine(pieces);
}

function unreadable(why: Wording, line = 1): Document {
  return {
    problems: [{ ...wholeFileProblem(why), line }],
    locate: (flaw) => wholeFileProblem(partOf(flaw)),
  };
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
export function readDocument(text: string, reading: Reading): Document {
  if (text.length > LIMITS.fileBytes || new TextEncoder().encode(text).length > LIMITS.fileBytes) {
    return unreadable(wording('file.large'));
  }
  if (opensTooManyBrackets(text)) return unreadable(TOO_DEEP);
  const isTyped = reading === 'typed';
  const lines = (isTyped ? text.replace(/[\u200b\u2060]/g, '') : text)
    .replace(/^\ufeff+/, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .split(/\r\n|\r|\n/);
  const fence = lines.findIndex((line) => line.startsWith('```'));
  if (fence >= 0) return unreadable(wording('file.fence'), fence + 1);
  const conflict = isTyped ? lines.findIndex((line) => CONFLICT.test(line)) : -1;
  if (conflict >= 0) return unreadable(wording('file.conflict'), conflict + 1);
  const block = findMapBlock(lines);
  const parsed = parseYaml(block ? evenOutMap(lines, block) : lines);
  const locate = (flaw: Flaw, at?: 'key'): Problem => locateIn(parsed, flaw, at);
  if (parsed.errors.length > 0) return { problems: syntaxProblems(parsed), locate };
  const { data, snags, isWhole } = toPlainData(parsed.root);
  const lost = isTyped && isWhole ? findLostText(parsed.root, parsed.text) : { problems: [], warnings: [] };
  const placed = (snag: Snag): Problem => parsed.problemAt(snag.offset, snag);
  const walls = (block ? findWalls(lines, block) : []).map(([line, column]) => ({
    line: line + 1,
    column: column + 1,
    path: 'map',
    ...because('map.hash'),
  }));
  return {
    ...(isWhole && { data }),
    problems: [...walls, ...[...snags, ...lost.problems].map(placed)],
    warnings: lost.warnings.map(placed),
    mapLines: mapLinesOf(parsed, lines, block),
    locate,
  };
}
