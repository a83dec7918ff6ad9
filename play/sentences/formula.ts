// A formula in words.
import { lookUp, type Signatures, typeOf, type ValueType } from '../../formulas/language.js';
import { parseFormula } from '../../formulas/parse.js';
import { type Formula, FormulaFault, type FormulaOf } from '../../formulas/syntax.js';
import { fixed, type Grammar, type Noun, type Parts } from './grammar.js';

const GROUP = { type: 'group' } as const;

/** A rule set without formulas has only the words for `to` that they all share. */
const NO_LANGUAGE: Signatures = {
  names: { targets: GROUP, opponents: GROUP, allies: GROUP, side: GROUP },
  fields: {},
  functions: {},
};

/** These words for `to` are older than formulas, in which they would be subtractions. */
const HYPHENATED: Readonly<Record<string, string>> = {
  'beside-target': 'besideTarget',
  'newly-adjacent': 'newlyAdjacent',
};

const UNKNOWNS = 'XYZ';
const PLURAL = { isPlural: true };

/** What is no formula is taken as a word, and so is quoted. */
export function parsed(text: string): Formula {
  try {
    return parseFormula(lookUp(HYPHENATED, text) ?? text);
  } catch (error) {
    if (error instanceof FormulaFault) return { is: 'word', value: text, start: 0, end: text.length };
    throw error;
  }
}

export const isPair = (formula: Formula, ...operators: readonly string[]): formula is FormulaOf<'pair'> =>
  formula.is === 'pair' && operators.includes(formula.operator);

function operands(formula: Formula, operator: string): Formula[] {
  return formula.is === 'pair' && formula.operator === operator
    ? [...operands(formula.left, operator), ...operands(formula.right, operator)]
    : [formula];
}

/** Says the formulas of one sentence, and keeps the numbers that it has called X, Y and Z. */
export class FormulaSayer {
  readonly self: Noun;
  readonly member: Noun;
  private readonly grammar: Grammar;
  private readonly language: Signatures;
  /** The timing or the like, which says who `other` is. */
  private readonly occasion: string;
  private readonly unknowns: string[] = [];

  constructor(grammar: Grammar, occasion = '') {
    this.grammar = grammar;
    this.occasion = occasion;
    this.language = grammar.ruleSet.sentences?.language ?? NO_LANGUAGE;
    this.self = grammar.noun('self', {}, { isPronoun: true });
    this.member = grammar.noun('member', {}, { isPronoun: true, isPlural: true });
  }

  typeOf(formula: Formula): ValueType {
    return typeOf(formula, this.language);
  }

  /** A figure as it is, and any other number as a letter that `explained` spells out. */
  figure(formula: Formula, it: Noun): number | string {
    return formula.is === 'number' ? formula.value : this.letterFor(this.noun(formula, it).say('obj'));
  }

  letterFor(meaning: string): string {
    if (!this.unknowns.includes(meaning)) this.unknowns.push(meaning);
    const index = this.unknowns.indexOf(meaning);
    return UNKNOWNS[index] ?? `X${index + 1}`;
  }

  /** The clause with the meaning of each letter in it. */
  explained(clause: string): string {
    const { grammar } = this;
    const meanings = this.unknowns.map((right) => grammar.text('=', { left: this.letterFor(right), right }));
    this.unknowns.length = 0;
    return meanings.length === 0
      ? clause
      : grammar.text('unknowns', { clause, meanings: grammar.list('and', meanings) });
  }

  /** A number, a word, a unit or a group. */
  noun(formula: Formula, it: Noun): Noun {
    const { grammar } = this;
    switch (formula.is) {
      case 'number':
        return fixed(String(formula.value));
      case 'word':
        return fixed(this.word(formula.value));
      case 'minus':
        return grammar.noun('minus', { of: this.operand(formula.of, it) });
      case 'name':
        return this.named(formula, it);
      case 'field':
        return this.field(formula, it);
      case 'call':
        return this.called(formula, it);
      case 'pair':
        return this.paired(formula, it);
      case 'truth':
      case 'not':
        return fixed(`(${this.clause(formula, it)})`);
      default:
        return this.narrowed(formula, it);
    }
  }

  word(value: string): string {
    return /^[A-Z]+\d+$/.test(value) ? value : this.grammar.keyword(value);
  }

  private named(formula: FormulaOf<'name'>, it: Noun): Noun {
    const { grammar } = this;
    const { name } = formula;
    if (name === 'self' || name === 'it') return name === 'it' ? it : this.self;
    if (name === 'entrant' && this.occasion === 'entering') return this.self;
    const key = grammar.first(`name.${name}.${this.occasion}`, `name.${name}`);
    const isPlural = this.typeOf(formula) === 'group';
    return key ? grammar.noun(key, {}, { isPlural }) : fixed(name === 'n' ? 'N' : grammar.quoted(name));
  }

  /** The name of a stat or of another field. */
  stat(name: string): Noun {
    const key = this.grammar.first(`field.${name.toLowerCase()}`);
    return this.grammar.noun(key ?? 'own-stat', { name: this.grammar.quoted(name) });
  }

  private field(formula: FormulaOf<'field'>, it: Noun): Noun {
    const isPlural = this.typeOf(formula) === 'group';
    return this.grammar.owned(this.noun(formula.of, it), { ...this.stat(formula.name), isPlural });
  }

  private argumentsOf({ name, args }: FormulaOf<'call'>, it: Noun): Parts {
    const [a, b] = args;
    const isOfEach = ['sum', 'lowest', 'highest'].includes(name);
    const isId = a?.is === 'word' && (name === 'unit' || name === 'option');
    return {
      a: isId ? this.grammar.unit(a.value) : a && this.noun(a, it),
      b: b ? this.noun(b, isOfEach ? this.member : it) : this.self,
    };
  }

  private called(formula: FormulaOf<'call'>, it: Noun): Noun {
    const { grammar } = this;
    const { name, args } = formula;
    const [test, yes, no] = args;
    const all = (): string[] => args.map((one) => this.operand(one, it).say());
    if (name === 'min' || name === 'max')
      return grammar.noun(`call.${name}`, { a: grammar.list('and', all()) });
    if (name === 'if' && test && yes && no)
      return grammar.noun('call.if', {
        test: this.clause(test, it),
        a: this.noun(yes, it).say(),
        b: this.noun(no, it).say(),
      });
    const key = grammar.first(`call.${name}`);
    return key
      ? grammar.noun(key, this.argumentsOf(formula, it), { isPlural: this.typeOf(formula) === 'group' })
      : fixed(`${grammar.quoted(name)} (${all().join(', ')})`);
  }

  private operand(formula: Formula, it: Noun): Noun {
    const noun = this.noun(formula, it);
    return formula.is === 'pair' ? { ...noun, say: (form) => `(${noun.say(form)})` } : noun;
  }

  private paired(formula: FormulaOf<'pair'>, it: Noun): Noun {
    const { grammar } = this;
    const { operator, left, right } = formula;
    const type = this.typeOf(formula);
    if (type === 'truth') return fixed(`(${this.clause(formula, it)})`);
    if (operator === 'except')
      return grammar.noun('except', { left: this.noun(left, it), right: this.noun(right, it) }, PLURAL);
    if (type === 'group') {
      const groups = operands(formula, '+').map((one) => this.noun(one, it));
      return {
        ...PLURAL,
        say: (form) =>
          grammar.list(
            'and',
            groups.map((one) => one.say(form)),
          ),
      };
    }
    if (operator === '/' && right.is === 'number' && right.value === 2 && ['field', 'name'].includes(left.is))
      return grammar.noun('half', { left: this.noun(left, it) });
    const readsOn = isPair(left, '+', '-') && ['+', '-'].includes(operator);
    return grammar.noun(operator, {
      left: (readsOn ? this.noun(left, it) : this.operand(left, it)).say(),
      right: this.operand(right, it).say(),
    });
  }

  private narrowed(formula: FormulaOf<'within' | 'next-to' | 'in-sight' | 'on' | 'where'>, it: Noun): Noun {
    const { grammar } = this;
    const group = this.noun(formula.group, it);
    const narrow = (key: string, parts: Parts): Noun => grammar.noun(key, { group, ...parts }, PLURAL);
    if (formula.is === 'on') return narrow('on', { place: this.noun(formula.place, it).say() });
    if (formula.is === 'where') {
      const { test } = formula;
      const isOfMember = test.is === 'field' && test.of.is === 'name' && test.of.name === 'it';
      const adjective = isOfMember && formula.group.is !== 'where' && grammar.first(`where.${test.name}`);
      if (adjective) return narrow(adjective, {});
      const relatives = operands(formula.test, 'and').map((one) => {
        const clause = this.clause(one, this.member);
        return isPair(one, 'or') ? undefined : grammar.relative(clause);
      });
      return relatives.every((one) => one !== undefined)
        ? narrow('relatively', { test: grammar.list('and', relatives) })
        : narrow('where', { test: this.clause(formula.test, this.member) });
    }
    const of = formula.of ? this.noun(formula.of, it) : this.self;
    if (formula.is !== 'within') return narrow(formula.is, { of });
    const { range } = formula;
    if (range.is === 'field' && range.name === 'range' && !formula.of)
      return narrow('within.range', { range: this.noun(range, it) });
    return narrow(formula.of ? 'within.of' : 'within', { of, range: this.figure(range, it) });
  }

  /** That a truth holds, or that it does not. */
  clause(formula: Formula, it: Noun, holds = true): string {
    const { grammar } = this;
    const said = (key: string, parts: Parts): string | undefined =>
      grammar.first(key) && grammar.text(key, parts, holds);
    const plainly = (): string => grammar.text('holds', { what: this.noun(formula, it) }, holds);
    switch (formula.is) {
      case 'truth':
        return grammar.text('truth', {}, formula.value === holds);
      case 'not':
        return this.clause(formula.of, it, !holds);
      case 'name':
        return said(`is.${formula.name}`, {}) ?? plainly();
      case 'call':
        return said(`is.${formula.name}`, this.argumentsOf(formula, it)) ?? plainly();
      case 'field': {
        const unit = this.noun(formula.of, it);
        return (
          (this.typeOf(formula) === 'truth' ? said(`unit.${formula.name}`, { unit }) : undefined) ??
          grammar.text('has', { left: unit, right: grammar.keyword(formula.name) }, holds)
        );
      }
      case 'pair':
        return isPair(formula, 'and', 'or')
          ? this.joined(formula, it, holds)
          : this.compared(formula, it, holds);
      default:
        return plainly();
    }
  }

  private joined(formula: FormulaOf<'pair'>, it: Noun, holds: boolean): string {
    const isCompound = (one: Formula): boolean =>
      one.is === 'not' ? isCompound(one.of) : isPair(one, 'and', 'or');
    const clauses = operands(formula, formula.operator).map((one) =>
      isCompound(one) ? `(${this.clause(one, it, holds)})` : this.clause(one, it, holds),
    );
    // To deny "a and b" is to say "not a, or not b".
    return this.grammar.list((formula.operator === 'and') === holds ? 'and' : 'or', clauses);
  }

  private compared({ operator, left, right }: FormulaOf<'pair'>, it: Noun, wanted: boolean): string {
    const { grammar } = this;
    const [sign, holds] = operator === '!=' ? ['=', !wanted] : [operator, wanted];
    if (sign === '=' && right.is === 'word') {
      const unit = left.is === 'field' ? this.noun(left.of, it) : undefined;
      const key = 'name' in left && grammar.first(`${left.name}=${right.value.toLowerCase()}`);
      if (key) return grammar.text(key, { unit }, holds);
    }
    const parts = { left: this.noun(left, it), right: this.noun(right, it) };
    const isUnit = sign === '=' && this.typeOf(left) === 'unit';
    const special = isUnit
      ? parts.right === this.self
        ? 'same.self'
        : 'same'
      : right.is === 'number' && `${sign}.figure`;
    return grammar.text(grammar.first(special || sign, sign) ?? '=', parts, holds);
  }
}
