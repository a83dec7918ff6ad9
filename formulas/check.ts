import { BUILT_IN, lookUp, type Signature, type Signatures, typeOf, type ValueType } from './language.js';
import { parseFormula } from './parse.js';
import { FORMULA_LIMITS, type Formula, FormulaFault, type FormulaOf } from './syntax.js';
import { joined, type Part, type Wording } from './wording.js';

/** What a formula may name where it stands. */
export interface Setting {
  readonly language: Signatures;
  /** Of `self`, `it` and whatever the language's names need, those that are at hand. */
  readonly atHand: readonly string[];
  /** Where it stands, to end "… does not exist": "at the timing start-of-round". */
  readonly place: Part;
  /** The designer's own stats. */
  readonly stats: readonly string[];
  /** Skills, tags and statuses. */
  readonly marks: readonly string[];
  readonly hexes: readonly string[];
  /** Hexes, and the map's words. */
  readonly places: readonly string[];
  /** The words that a function takes, or that a name or a field can be, where the scenario settles them. */
  readonly words: Readonly<Record<string, readonly string[]>>;
  /** The end of a message about a wrong name: the nearest of these. */
  hint(written: string, known: readonly string[]): Part;
}

const UNITS = 200;

/** The mix-ups of types for which there is advice. */
const ADVISED = [
  'group-as-number',
  'group-as-truth',
  'group-as-unit',
  'number-as-truth',
  'truth-as-number',
  'unit-as-number',
  'unit-as-truth',
];

/** What may be missing for a reason other than the formula's place. */
const OWN_REASON = ['it', 'those', 'rolled'];

function typesNamed(types: readonly ValueType[]): Part {
  return joined(
    'or',
    types.map((type) => ({ key: `formula.type.${type}` })),
  );
}

const PLACE: readonly ValueType[] = ['unit', 'word'];
const EACH: readonly (readonly ValueType[])[] = [['group'], ['number']];

const TAKES: Readonly<Record<string, readonly (readonly ValueType[])[]>> = {
  if: [['truth'], ['number'], ['number']],
  count: [['group']],
  any: [['group']],
  exists: [['unit']],
  distance: [PLACE, PLACE],
  weakest: [['group']],
  strongest: [['group']],
  nearest: [['group'], PLACE],
  sum: EACH,
  lowest: EACH,
  highest: EACH,
};

const lowered = new WeakMap<readonly string[], ReadonlySet<string>>();

/** In any case. A map may have 10,000 hexes, so each list is gone through once. */
function among(known: readonly string[], name: string): boolean {
  const words = lowered.get(known) ?? new Set(known.map((one) => one.toLowerCase()));
  lowered.set(known, words);
  return words.has(name.toLowerCase());
}

/** Each function returns the steps that its part may take, and throws at the first fault. */
function checker(text: string, setting: Setting) {
  const { language, place, hint } = setting;
  const source = ({ start, end }: Formula): string => text.slice(start, end);
  const fail = (offset: number, wording: Wording): never => {
    throw new FormulaFault(text, offset, wording);
  };

  function need(
    formula: Formula,
    needs: string | undefined,
    atHand: readonly string[],
    what: Part = `"${source(formula)}"`,
  ): void {
    if (needs === undefined || atHand.includes(needs)) return;
    const key = OWN_REASON.includes(needs) ? `formula.absent.${needs}` : 'formula.absent';
    fail(formula.start, { key, values: { what, place } });
  }

  function knownWord(
    formula: Formula | undefined,
    known: readonly string[] | undefined,
    isExact = false,
  ): void {
    if (
      formula?.is === 'word' &&
      known &&
      !(isExact ? known.includes(formula.value) : among(known, formula.value))
    )
      fail(formula.start, {
        key: 'formula.unknown-word',
        values: { word: formula.value, hint: hint(formula.value, known.filter(Boolean)) },
      });
  }

  function signatureOf(formula: Formula): Signature | undefined {
    if (formula.is === 'name') return lookUp(language.names, formula.name);
    return formula.is === 'field' ? lookUp(language.fields, formula.name) : undefined;
  }

  /** An empty word is what a unit that is not there gives. */
  function comparable(word: Formula, other: Formula): void {
    if (word.is !== 'word' || word.value === '' || (other.is !== 'name' && other.is !== 'field')) return;
    knownWord(word, signatureOf(other)?.words ?? lookUp(setting.words, other.name));
  }

  function typeHere(formula: Formula): ValueType {
    const isMark = formula.is === 'field' && !signatureOf(formula) && !among(setting.stats, formula.name);
    return isMark ? 'truth' : typeOf(formula, language);
  }

  function as(formula: Formula, wanted: readonly ValueType[], atHand: readonly string[]): number {
    const steps = walk(formula, atHand);
    const type = typeHere(formula);
    if (wanted.includes(type) || (type === 'unit' && wanted.includes('group'))) return steps;
    const mixUp = `${type}-as-${wanted[0]}`;
    const advice = ADVISED.includes(mixUp) && { key: `formula.advice.${mixUp}` };
    return fail(formula.start, {
      key: 'formula.type',
      values: { wanted: typesNamed(wanted), part: source(formula), type: typesNamed([type]), advice },
    });
  }

  function asPlace(formula: Formula | undefined, whole: Formula, atHand: readonly string[]): number {
    if (!formula) need(whole, 'self', atHand, { key: 'formula.measured' });
    knownWord(formula, setting.hexes);
    return formula ? as(formula, PLACE, atHand) : 0;
  }

  function named(formula: FormulaOf<'name'>, atHand: readonly string[]): number {
    const { name } = formula;
    const signature = name === 'self' || name === 'it' ? { needs: name, type: 'unit' } : signatureOf(formula);
    if (signature) {
      need(formula, signature.needs, atHand);
      return signature.type === 'group' ? UNITS : 1;
    }
    const isWord = [
      setting.marks,
      setting.places,
      ...[...Object.values(language.names), ...Object.values(language.fields)].map(({ words = [] }) => words),
    ].some((known) => among(known, name));
    const isField = lookUp(language.fields, name) || among(setting.stats, name);
    const advice = isField
      ? { key: 'formula.bare-field', values: { name: source(formula) } }
      : isWord
        ? { key: 'formula.bare-word', values: { name: source(formula) } }
        : hint(name, ['self', 'it', ...Object.keys(language.names)]);
    return fail(formula.start, { key: 'formula.unknown', values: { name: source(formula), hint: advice } });
  }

  function field(formula: FormulaOf<'field'>, atHand: readonly string[]): number {
    const steps = as(formula.of, ['unit'], atHand);
    const start = text.lastIndexOf('.', formula.end - 1) + 1;
    const { stats, marks } = setting;
    const signature = signatureOf(formula);
    if (!signature && !among(stats, formula.name) && !among(marks, formula.name))
      fail(start, {
        key: 'formula.no-field',
        values: {
          name: formula.name,
          hint: hint(formula.name, [...Object.keys(language.fields), ...stats, ...marks]),
        },
      });
    need(formula, signature?.needs, atHand, {
      key: 'formula.judged',
      values: { part: source(formula), needs: signature?.needs },
    });
    return steps + (signature?.type === 'group' ? UNITS : 1);
  }

  function call(formula: FormulaOf<'call'>, atHand: readonly string[]): number {
    const { name, args, start } = formula;
    if (name === 'min' || name === 'max')
      return args.reduce((steps, one) => steps + as(one, ['number'], atHand), 1);
    const own = lookUp(language.functions, name);
    const takes = lookUp(TAKES, name) ?? (own && [own.takes]);
    if (!takes)
      return fail(start, {
        key: 'formula.no-function',
        values: { name, hint: hint(name, [...Object.keys(BUILT_IN), ...Object.keys(language.functions)]) },
      });
    if (args.length !== takes.length && !(name === 'nearest' && args.length === 1))
      fail(start, {
        key: 'formula.takes',
        values: { name, types: joined('and-then', takes.map(typesNamed)) },
      });
    need(formula, own?.needs, atHand);
    knownWord(args[0], own && lookUp(setting.words, name), true);
    return takes.reduce(
      (steps, types, index) => {
        const argument = args[index];
        if (types === PLACE || !argument) return steps + asPlace(argument, formula, atHand);
        return (
          steps +
          (takes === EACH && index === 1
            ? UNITS * as(argument, types, [...atHand, 'it'])
            : as(argument, types, atHand))
        );
      },
      own || BUILT_IN[name] === 'group' ? UNITS : 1,
    );
  }

  function pair({ operator, left, right }: FormulaOf<'pair'>, atHand: readonly string[]): number {
    const both = (a: ValueType, b = a): number => 1 + as(left, [a], atHand) + as(right, [b], atHand);
    if (operator === 'and' || operator === 'or') return both('truth');
    if (operator === 'in') return both('unit', 'group');
    if (operator === 'has') {
      const steps = both('unit', 'word');
      knownWord(right, setting.marks);
      return steps;
    }
    const type = typeHere(left);
    if (operator === 'except' || (operator === '+' && (type === 'unit' || type === 'group')))
      return UNITS + both('group');
    if (operator !== '=' && operator !== '!=') return both('number');
    const steps = both(type === 'group' ? 'number' : type);
    comparable(right, left);
    comparable(left, right);
    return steps;
  }

  function walk(formula: Formula, atHand: readonly string[]): number {
    switch (formula.is) {
      case 'number':
      case 'truth':
      case 'word':
        return 1;
      case 'name':
        return named(formula, atHand);
      case 'field':
        return field(formula, atHand);
      case 'call':
        return call(formula, atHand);
      case 'not':
      case 'minus':
        return 1 + as(formula.of, [formula.is === 'not' ? 'truth' : 'number'], atHand);
      case 'pair':
        return pair(formula, atHand);
      case 'where':
        return as(formula.group, ['group'], atHand) + UNITS * as(formula.test, ['truth'], [...atHand, 'it']);
      case 'on': {
        const steps = as(formula.group, ['group'], atHand) + as(formula.place, ['word'], atHand);
        knownWord(formula.place, setting.places);
        return UNITS + steps;
      }
      default: {
        const steps =
          as(formula.group, ['group'], atHand) +
          (formula.is === 'within' ? as(formula.range, ['number'], atHand) : 0);
        return UNITS + steps + asPlace(formula.of, formula, atHand);
      }
    }
  }

  return as;
}

/** The most steps that the formula can take on 200 units, or else its first fault. */
export function checkFormula(text: string, wanted: ValueType, setting: Setting): number | FormulaFault {
  try {
    const steps = checker(text, setting)(parseFormula(text), [wanted], setting.atHand);
    if (steps <= FORMULA_LIMITS.steps) return steps;
    return new FormulaFault(text, 0, {
      key: 'formula.slow',
      values: { units: UNITS, steps, limit: FORMULA_LIMITS.steps },
    });
  } catch (error) {
    if (error instanceof FormulaFault) return error;
    throw error;
  }
}
