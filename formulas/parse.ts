import {
  type Comparison,
  FORMULA_LIMITS,
  type Formula,
  FormulaFault,
  type Operator,
  type Span,
} from './syntax.js';
import type { Part } from './wording.js';

interface Token extends Span {
  readonly kind: 'number' | 'word' | 'name' | 'sign' | 'end';
  readonly text: string;
}

const TOKEN =
  /\s*(?:(\d+(?:\.\d+)?)|(["“”„«][^"“”»]*["“”»]|['‘’][^'‘’]*['‘’])|([\p{L}_][\p{L}\p{M}\p{N}_]*)|([<>!=]=|<>|\S))/uy;

/** The signs of spreadsheets and word processors. */
const SAME_SIGN = new Map(
  Object.entries({
    '==': '=',
    '<>': '!=',
    '≠': '!=',
    '≤': '<=',
    '≥': '>=',
    '×': '*',
    '÷': '/',
    '−': '-',
    '–': '-',
    ';': ',',
  }),
);
const COMPARISONS: readonly Comparison[] = ['=', '!=', '<', '<=', '>', '>='];
const KEYWORDS = ['and', 'or', 'not', 'in', 'has', 'except', 'within', 'of', 'on', 'where', 'next'];

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [whole, number, word, name, sign = ''] = match;
    const span = { start: TOKEN.lastIndex - whole.trimStart().length, end: TOKEN.lastIndex };
    if (number) tokens.push({ ...span, kind: 'number', text: number });
    else if (word) tokens.push({ ...span, kind: 'word', text: word.slice(1, -1) });
    else if (name) tokens.push({ ...span, kind: 'name', text: name.toLowerCase() });
    else tokens.push({ ...span, kind: 'sign', text: SAME_SIGN.get(sign) ?? sign });
  }
  return tokens;
}

/** Reads a formula, or throws a `FormulaFault`. As in a spreadsheet, it may start with `=`. */
export function parseFormula(text: string): Formula {
  const { length, depth: deepest, number: largest } = FORMULA_LIMITS;
  if (text.length > length) throw new FormulaFault(text, length, { key: 'formula.long', values: { length } });
  const tokens = tokensOf(text);
  const end: Token = { kind: 'end', text: '', start: text.length, end: text.length };
  let next = 0;
  let depth = 0;
  // After `where` or `within`, a further narrowing belongs to the group before them.
  let narrows = true;

  const peek = (ahead = 0): Token => tokens[next + ahead] ?? end;
  const sees = (wanted: string, ahead = 0): boolean =>
    peek(ahead).kind !== 'word' && peek(ahead).text === wanted;
  const since = ({ start }: Span): Span => ({ start, end: peek(-1).end });

  function take(...wanted: readonly string[]): boolean {
    if (!wanted.every((one, ahead) => sees(one, ahead))) return false;
    next += wanted.length;
    return true;
  }

  function expected(what: Part): FormulaFault {
    const { start, end: stop, kind } = peek();
    const found = JSON.stringify(text.slice(start, stop));
    return new FormulaFault(text, start, {
      key: kind === 'end' ? 'formula.ends' : 'expected',
      values: { what, found },
    });
  }

  function inner(read: () => Formula, mayNarrow = narrows): Formula {
    if (++depth > deepest)
      throw new FormulaFault(text, peek().start, { key: 'formula.deep', values: { deepest } });
    const outer = narrows;
    narrows = mayNarrow;
    const formula = read();
    narrows = outer;
    depth -= 1;
    return formula;
  }

  function chain(operators: readonly Operator[], operand: () => Formula, once = false): Formula {
    let left = operand();
    do {
      const operator = operators.find((one) => !sees('sight', 1) && take(one));
      if (!operator) break;
      const right = operand();
      left = { is: 'pair', operator, left, right, ...since(left) };
    } while (!once);
    return left;
  }

  const either = (): Formula => chain(['or'], () => chain(['and'], negation));
  const sum = (): Formula => chain(['+', '-'], () => chain(['*', '/'], signed));

  function negation(): Formula {
    const first = peek();
    return take('not')
      ? { is: 'not', of: inner(negation), ...since(first) }
      : chain([...COMPARISONS, 'in', 'has'], sum, true);
  }

  function signed(): Formula {
    const first = peek();
    if (take('+')) return inner(signed);
    return take('-') ? { is: 'minus', of: inner(signed), ...since(first) } : narrowed();
  }

  function narrowed(): Formula {
    let group = fields();
    const centre = (word: string): Formula | undefined => (take(word) ? fields() : undefined);
    while (narrows) {
      if (take('within'))
        group = { is: 'within', group, range: inner(sum, false), of: centre('of'), ...since(group) };
      else if (take('next', 'to')) group = { is: 'next-to', group, of: fields(), ...since(group) };
      else if (take('in', 'sight')) group = { is: 'in-sight', group, of: centre('of'), ...since(group) };
      else if (take('on')) group = { is: 'on', group, place: place(), ...since(group) };
      else if (take('where')) group = { is: 'where', group, test: inner(either, false), ...since(group) };
      else if (take('except'))
        group = { is: 'pair', operator: 'except', left: group, right: fields(), ...since(group) };
      else break;
    }
    return group;
  }

  /** A hex, a tile or a terrain needs no quotes after `on`. */
  function place(): Formula {
    const first = peek();
    if (first.kind !== 'name' || sees('.', 1) || sees('(', 1)) return fields();
    next += 1;
    return { is: 'word', value: text.slice(first.start, first.end), ...since(first) };
  }

  function fields(): Formula {
    let of = single();
    while (take('.')) {
      const { kind, text: name } = peek();
      if (kind !== 'name') throw expected({ key: 'formula.what.field' });
      next += 1;
      of =
        of.is === 'name' && of.name === 'hit'
          ? { is: 'name', name: `hit.${name}`, ...since(of) }
          : { is: 'field', of, name, ...since(of) };
    }
    return of;
  }

  function close(): void {
    if (!take(')')) throw expected('")"');
  }

  function single(): Formula {
    const first = peek();
    const { kind, text: name } = first;
    if (take('(')) {
      const formula = inner(either, true);
      close();
      return { ...formula, ...since(first) };
    }
    if (kind === 'sign' || kind === 'end' || (kind === 'name' && KEYWORDS.includes(name)))
      throw expected({ key: 'formula.what.value' });
    next += 1;
    if (kind === 'word') return { is: 'word', value: name, ...since(first) };
    if (kind === 'number') {
      const value = Number(name);
      if (Number.isInteger(value) && value <= largest) return { is: 'number', value, ...since(first) };
      throw new FormulaFault(text, first.start, { key: 'formula.number', values: { largest } });
    }
    if (name === 'true' || name === 'false') return { is: 'truth', value: name === 'true', ...since(first) };
    if (!take('(')) return { is: 'name', name, ...since(first) };
    const args: Formula[] = [];
    do args.push(inner(either, true));
    while (take(','));
    close();
    return { is: 'call', name, args, ...since(first) };
  }

  take('=');
  const formula = either();
  if (peek() !== end) throw expected({ key: 'formula.what.end' });
  return formula;
}
