// A checked formula as closures. It reads nothing but its scope, and it cannot fail.
import {
  type Argument,
  type Language,
  lookUp,
  type Member,
  type Reader,
  type Scope,
  typeOf,
} from './language.js';
import { parseFormula } from './parse.js';
import { FORMULA_LIMITS, type Formula, type FormulaOf } from './syntax.js';

type Read<S, T> = (scope: S) => T;

/** One unit can be tested without listing them all, which keeps an aura from costing the square of the units. */
export interface Group<S, U> {
  list(scope: S): readonly U[];
  includes(scope: S, unit: U): boolean;
}

/** A name, a field or a rule set's function, with its argument bound. */
interface Bound<S, U> {
  readonly value: Read<S, number | boolean | string | undefined>;
  readonly unit: Read<S, U | undefined>;
  readonly includes: (scope: S, member: U) => boolean;
}

/** Stands for the distance to a unit that is not there, or cannot be reached. */
const FAR = 999;

const nothing = (): undefined => undefined;
const never = (): boolean => false;

function held(number: number): number {
  // Adding 0 turns -0 into 0.
  return Math.max(-FORMULA_LIMITS.number, Math.min(number, FORMULA_LIMITS.number)) + 0;
}

const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : Math.floor(a / b)),
  '<': (a, b) => Number(a < b),
  '<=': (a, b) => Number(a <= b),
  '>': (a, b) => Number(a > b),
  '>=': (a, b) => Number(a >= b),
};

function bind<S, U, A>(
  reader: Reader<S, U, [A]> | undefined,
  argumentOf: Read<S, A | undefined>,
): Bound<S, U> {
  const given =
    <T>(read: (scope: S, argument: A) => T): Read<S, T | undefined> =>
    (scope) => {
      const argument = argumentOf(scope);
      return argument === undefined ? undefined : read(scope, argument);
    };
  const none = { value: nothing, unit: nothing, includes: never };
  if (!reader) return none;
  if (reader.type === 'unit') return { ...none, unit: given(reader.read) };
  if (reader.type !== 'group') return { ...none, value: given<number | boolean | string>(reader.read) };
  return {
    ...none,
    includes(scope, member) {
      const argument = argumentOf(scope);
      return argument !== undefined && reader.includes(scope, member, argument);
    },
  };
}

function compiler<S extends Scope<U>, U extends Member>(language: Language<S, U>) {
  const SELF: Formula = { is: 'name', name: 'self', start: 0, end: 0 };

  function lookingAt<T>(scope: S, member: U, read: Read<S, T>): T {
    const outer = scope.it;
    scope.it = member;
    const value = read(scope);
    scope.it = outer;
    return value;
  }

  function bound(formula: Formula): Bound<S, U> {
    if (formula.is === 'name') return bind<S, U, true>(lookUp(language.names, formula.name), () => true);
    if (formula.is === 'field') {
      const { name, of } = formula;
      const own: Reader<S, U, [U]> = {
        type: 'number',
        read: (scope, one) => language.ownField(scope, one, name),
      };
      return bind<S, U, U>(lookUp(language.fields, name) ?? own, unit(of));
    }
    const [first = SELF] = formula.is === 'call' ? formula.args : [];
    const type = typeOf(first, language);
    const [asUnit, asValue] =
      type === 'unit' ? [unit(first), nothing] : [nothing, type === 'word' ? word(first) : number(first)];
    const argument = (scope: S): Argument<U> => ({ unit: asUnit(scope), value: asValue(scope) });
    return bind(formula.is === 'call' ? lookUp(language.functions, formula.name) : undefined, argument);
  }

  function unit(formula: Formula): Read<S, U | undefined> {
    if (formula.is === 'name' && formula.name === 'self') return (scope) => scope.self;
    return formula.is === 'name' && formula.name === 'it' ? (scope) => scope.it : bound(formula).unit;
  }

  function word(formula: Formula): Read<S, string> {
    if (formula.is === 'word') return () => formula.value;
    const { value } = bound(formula);
    return (scope) => String(value(scope) ?? '');
  }

  /** The hex of a unit, or a hex by its name. Empty if there is none. */
  function hex(formula: Formula = SELF): Read<S, string> {
    if (typeOf(formula, language) === 'word') {
      const read = word(formula);
      return (scope) => read(scope).toUpperCase();
    }
    const read = unit(formula);
    return (scope) => {
      const one = read(scope);
      return (one && language.hexOf(scope, one)) ?? '';
    };
  }

  function called({ name, args }: FormulaOf<'call'>): Read<S, number> | undefined {
    const [first = SELF, second = SELF, third = SELF] = args;
    if (name === 'min' || name === 'max') {
      const [pick, parts] = [Math[name], args.map(number)];
      return (scope) => parts.map((part) => part(scope)).reduce((a, b) => pick(a, b));
    }
    if (name === 'if') {
      const [test, yes, no] = [number(first), number(second), number(third)];
      return (scope) => (test(scope) ? yes(scope) : no(scope));
    }
    if (name === 'distance') {
      const [from, to] = [hex(first), hex(second)];
      return (scope) => Math.min(FAR, language.distance(scope, from(scope), to(scope)));
    }
    if (name === 'exists') {
      const read = unit(first);
      return (scope) => Number(read(scope) !== undefined);
    }
    if (name !== 'count' && name !== 'any' && name !== 'sum') return undefined;
    const { list } = group(first);
    if (name !== 'sum')
      return name === 'any' ? (scope) => Number(list(scope).length > 0) : (scope) => list(scope).length;
    const each = number(second);
    return (scope) => held(list(scope).reduce((total, member) => total + lookingAt(scope, member, each), 0));
  }

  function sameness(left: Formula, right: Formula): Read<S, boolean> {
    const type = typeOf(left, language);
    if (type === 'unit') {
      const [a, b] = [unit(left), unit(right)];
      return (scope) => (a(scope)?.id ?? 0) === b(scope)?.id;
    }
    if (type === 'word') {
      const [a, b] = [word(left), word(right)];
      return (scope) => a(scope).toLowerCase() === b(scope).toLowerCase();
    }
    const [a, b] = [number(left), number(right)];
    return (scope) => a(scope) === b(scope);
  }

  function paired({ operator, left, right }: FormulaOf<'pair'>): Read<S, number> {
    if (operator === '=' || operator === '!=') {
      const isSame = sameness(left, right);
      return (scope) => Number(isSame(scope) === (operator === '='));
    }
    if (operator === 'in' || operator === 'has') {
      const read = unit(left);
      const [among, mark] = operator === 'in' ? [group(right), () => ''] : [undefined, word(right)];
      return (scope) => {
        const one = read(scope);
        return one
          ? Number(among ? among.includes(scope, one) : language.has(scope, one, mark(scope).toLowerCase()))
          : 0;
      };
    }
    const [a, b] = [number(left), number(right)];
    const work = ARITHMETIC[operator];
    if (work) return (scope) => held(work(a(scope), b(scope)));
    return operator === 'and'
      ? (scope) => Number(a(scope) !== 0 && b(scope) !== 0)
      : (scope) => Number(a(scope) !== 0 || b(scope) !== 0);
  }

  /** A truth is 1 or 0. */
  function number(formula: Formula): Read<S, number> {
    if (formula.is === 'number' || formula.is === 'truth') return () => Number(formula.value);
    if (formula.is === 'pair') return paired(formula);
    if (formula.is === 'not' || formula.is === 'minus') {
      const read = number(formula.of);
      return formula.is === 'not' ? (scope) => Number(!read(scope)) : (scope) => 0 - read(scope);
    }
    const builtIn = formula.is === 'call' && called(formula);
    if (builtIn) return builtIn;
    const { value } = bound(formula);
    return (scope) => Number(value(scope) ?? 0);
  }

  /** `testIn` does once whatever is the same for all members. */
  function narrowed(wider: Formula, testIn: Read<S, (member: U) => boolean>): Group<S, U> {
    const { list, includes } = group(wider);
    return {
      list: (scope) => list(scope).filter(testIn(scope)),
      includes: (scope, one) => includes(scope, one) && testIn(scope)(one),
    };
  }

  const listed = (list: Group<S, U>['list']): Group<S, U> => ({
    list,
    includes: (scope, one) => list(scope).some(({ id }) => id === one.id),
  });

  /** Ties keep all. */
  function extreme({ name, args: [first = SELF, second = SELF] }: FormulaOf<'call'>): Group<S, U> {
    const { list } = group(first);
    const sign = name === 'highest' || name === 'strongest' ? -1 : 1;
    const centre = name === 'nearest' ? hex(second) : undefined;
    const by = name === 'lowest' || name === 'highest' ? number(second) : undefined;
    const { hp } = language.fields;
    const hpOf = hp?.type === 'number' ? hp.read : (_: S, member: U): number => member.hp;
    const scoreOf = (scope: S, member: U): number => {
      if (centre) return language.distance(scope, centre(scope), member.at ?? '');
      return sign * (by ? lookingAt(scope, member, by) : hpOf(scope, member));
    };
    return listed((scope) => {
      const members = list(scope);
      const scores = members.map((member) => scoreOf(scope, member));
      const best = scores.reduce((a, b) => Math.min(a, b), Number.MAX_VALUE);
      return members.filter((_, index) => scores[index] === best);
    });
  }

  function near(formula: FormulaOf<'within' | 'next-to' | 'in-sight'>): Group<S, U> {
    const centre = hex(formula.of);
    const range = formula.is === 'within' ? number(formula.range) : () => 1;
    const least = Number(formula.is === 'next-to');
    return narrowed(formula.group, (scope) => {
      const [from, most] = [centre(scope), range(scope)];
      return ({ at }) => {
        if (at === null || from === '') return false;
        if (formula.is === 'in-sight') return language.sees(scope, from, at);
        const steps = language.distance(scope, from, at);
        return steps >= least && steps <= most;
      };
    });
  }

  function group(formula: Formula): Group<S, U> {
    if (typeOf(formula, language) === 'unit') {
      const read = unit(formula);
      return listed((scope) => {
        const one = read(scope);
        return one?.at ? [one] : [];
      });
    }
    if (formula.is === 'within' || formula.is === 'next-to' || formula.is === 'in-sight')
      return near(formula);
    if (formula.is === 'where') {
      const test = number(formula.test);
      return narrowed(formula.group, (scope) => (member) => lookingAt(scope, member, test) !== 0);
    }
    if (formula.is === 'on') {
      const read = word(formula.place);
      return narrowed(formula.group, (scope) => {
        const written = read(scope).toLowerCase();
        const place = (language.grounds && lookUp(language.grounds, written)) ?? written;
        return ({ at }) =>
          at !== null && (at.toLowerCase() === place || language.groundAt(scope, at) === place);
      });
    }
    if (formula.is === 'pair') {
      const [left, right] = [group(formula.left), group(formula.right)];
      const isUnion = formula.operator === '+';
      return {
        list(scope) {
          const first = new Set(left.list(scope).map(({ id }) => id));
          for (const { id } of right.list(scope)) first[isUnion ? 'add' : 'delete'](id);
          return language.everyone(scope).filter(({ id }) => first.has(id));
        },
        includes: (scope, one) =>
          isUnion
            ? left.includes(scope, one) || right.includes(scope, one)
            : left.includes(scope, one) && !right.includes(scope, one),
      };
    }
    if (formula.is === 'call' && !lookUp(language.functions, formula.name)) return extreme(formula);
    const { includes } = bound(formula);
    return {
      list: (scope) => language.everyone(scope).filter((member) => includes(scope, member)),
      includes,
    };
  }

  return { number, word, unit, group };
}

/** Generated scenarios bring new formulas without end. */
const MOST_KEPT = 10_000;

function once<T>(compile: (formula: Formula) => T): (text: string) => T {
  const kept = new Map<string, T>();
  return (text) => {
    let compiled = kept.get(text);
    if (compiled === undefined) {
      if (kept.size >= MOST_KEPT) kept.clear();
      compiled = compile(parseFormula(text));
      kept.set(text, compiled);
    }
    return compiled;
  };
}

/** Works out checked formulas. Each text is compiled once. */
export interface Evaluator<S, U> {
  holds(text: string, scope: S): boolean;
  number(formula: string | number, scope: S): number;
  word(text: string, scope: S): string;
  group(text: string): Group<S, U>;
}

export function createEvaluator<S extends Scope<U>, U extends Member>(
  language: Language<S, U>,
): Evaluator<S, U> {
  const compile = compiler(language);
  const [number, word] = [once(compile.number), once(compile.word)];
  return {
    holds: (text, scope) => number(text)(scope) !== 0,
    number: (formula, scope) => (typeof formula === 'number' ? formula : number(formula)(scope)),
    word: (text, scope) => word(text)(scope),
    group: once(compile.group),
  };
}
