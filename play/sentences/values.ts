// How a condition comes out in one position, and why.
import { lookUp, type Signatures } from '../../formulas/language.js';
import type { Formula } from '../../formulas/syntax.js';
import type { Game } from '../../model/game.js';
import { FormulaSayer, isPair, parsed } from './formula.js';
import { asSentence, type Grammar } from './grammar.js';

export interface Finding {
  /** Absent for a condition about a blow or another unit, which only its own moment can answer. */
  readonly holds?: boolean;
  /** "The round is 3, so this does not hold." */
  readonly text: string;
}

function partsOf(formula: Formula): Formula[] {
  return Object.values(formula)
    .flat()
    .filter((part): part is Formula => typeof part === 'object');
}

/** `enemies within 2` and `nearest(enemies)` do not name the unit that they are measured from. */
function isMeasuredFromSelf(formula: Formula): boolean {
  if (formula.is === 'call') return formula.name === 'nearest' && formula.args.length === 1;
  return (formula.is === 'within' || formula.is === 'in-sight') && !formula.of;
}

/** Does it read something that is not at hand? */
export function lacks(formula: Formula, language: Signatures, atHand: readonly string[]): boolean {
  const table =
    formula.is === 'call' ? language.functions : formula.is === 'field' ? language.fields : language.names;
  const name = 'name' in formula ? formula.name : '';
  const named = formula.is === 'name' && ['self', 'it'].includes(name) ? name : lookUp(table, name)?.needs;
  const needs = isMeasuredFromSelf(formula) ? 'self' : named;
  const goesThrough = formula.is === 'where' || ['sum', 'lowest', 'highest'].includes(name);
  return (
    (needs !== undefined && !atHand.includes(needs)) ||
    partsOf(formula).some((part) => lacks(part, language, goesThrough ? [...atHand, 'it'] : atHand))
  );
}

/** `atHand` has `self` and `it` where they are the unit. */
export function finding(
  grammar: Grammar,
  game: Game,
  condition: string,
  unit?: string,
  atHand: readonly string[] = [],
): Finding {
  const { sentences } = grammar.ruleSet;
  const whole = parsed(condition);
  if (!sentences || lacks(whole, sentences.language, atHand))
    return { text: asSentence(grammar.text('finding.later')) };
  const formulas = new FormulaSayer(grammar);
  const source = ({ start, end }: Formula): string => condition.slice(start, end);
  const numberOf = (formula: Formula): number => sentences.number(game, source(formula), unit);

  function values(formula: Formula): string[] {
    if (['number', 'word', 'truth'].includes(formula.is)) return [];
    if (formula.is === 'pair' || formula.is === 'minus') return partsOf(formula).flatMap(values);
    const right =
      formulas.typeOf(formula) === 'word'
        ? formulas.word(sentences?.word(game, source(formula), unit) ?? '')
        : numberOf(formula);
    return [grammar.text('=', { left: formulas.noun(formula, formulas.self), right })];
  }

  function facts(formula: Formula): string[] {
    if (formula.is === 'not' || isPair(formula, 'and', 'or')) return partsOf(formula).flatMap(facts);
    const sides = isPair(formula, '=', '!=', '<', '<=', '>', '>=') ? partsOf(formula) : [];
    const isMeasured = sides.every((side) => ['number', 'word'].includes(formulas.typeOf(side)));
    const measured = isMeasured ? sides.flatMap(values) : [];
    return measured.length > 0
      ? measured
      : [formulas.clause(formula, formulas.self, numberOf(formula) !== 0)];
  }

  const holds = numberOf(whole) !== 0;
  const known = formulas.explained(grammar.list('and', [...new Set(facts(whole))]));
  return { holds, text: asSentence(grammar.text('finding', { facts: known }, holds)) };
}
