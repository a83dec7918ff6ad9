// Skills, statuses, endings and the steps of a flow in words.
import type { FlowStep, HouseEnding, SkillDefinition, StatusDefinition } from '../../model/house-rules.js';
import { sayAbility, timing } from './ability.js';
import { FormulaSayer, parsed } from './formula.js';
import { asSentence, type Grammar } from './grammar.js';

export function sayCondition(grammar: Grammar, condition: string): string {
  const formulas = new FormulaSayer(grammar);
  return formulas.explained(formulas.clause(parsed(condition), formulas.self));
}

/** When a status goes, if it says so. */
export function sayShedding(grammar: Grammar, { shed }: StatusDefinition): string[] {
  if (!shed) return [];
  const formulas = new FormulaSayer(grammar, shed.when);
  const clause = grammar.text('shed', { when: timing(grammar, shed.when) });
  const test = shed.if && formulas.clause(parsed(shed.if), formulas.self);
  return [asSentence(formulas.explained(test ? grammar.text('provided', { clause, test }) : clause))];
}

export function sayDefinition(grammar: Grammar, definition: SkillDefinition & StatusDefinition): string {
  const abilities = (definition.abilities ?? []).map((ability) => sayAbility(grammar, ability));
  return [
    ...(abilities.length > 0 ? abilities : [asSentence(grammar.text('mark'))]),
    ...sayShedding(grammar, definition),
  ].join(' ');
}

export function sayEnding(grammar: Grammar, { if: condition, outcome = '', winner }: HouseEnding): string {
  const clause = grammar.text(
    winner === undefined ? (grammar.first(`ending.${outcome}`) ?? 'ending') : 'ending.winner',
    {
      winner: winner && grammar.quoted(winner),
    },
  );
  return asSentence(grammar.text('provided', { clause, test: sayCondition(grammar, condition) }));
}

export function sayFlowStep(grammar: Grammar, step: FlowStep): string {
  const formulas = new FormulaSayer(grammar);
  const { member } = formulas;
  const key = grammar.first(`phase.${step.phase}${step.by === undefined ? '' : '.by'}`) ?? 'phase';
  const clause = grammar.text(key, {
    phase: grammar.quoted(step.phase),
    group: formulas.noun(parsed(step.for ?? 'units'), member),
    by: step.by && formulas.noun(parsed(step.by), member),
  });
  const test = step.if && formulas.clause(parsed(step.if), member);
  return asSentence(formulas.explained(test ? grammar.text('provided', { clause, test }) : clause));
}
