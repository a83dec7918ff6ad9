// The rules that never applied, each with its reason in words.
import { type Ability, ALWAYS, PASSIVE_EFFECTS } from '../../model/ability.js';
import type { Scenario } from '../../model/game.js';
import type { RuleSet } from '../../play/rule-set.js';
import { type FileRule, fileRules, type Holder } from './file-rules.js';
import { type Progress, partsOf, type Stage } from './progress.js';

/** A rule of a scenario that never applied. An ability has the `unit`, `skill`, `talent` or `status` that it is of. */
export interface DeadRule extends Holder, Pick<FileRule, 'kind' | 'name' | 'step'> {
  readonly reason:
    | 'nobody-had-it'
    | 'timing'
    | 'condition'
    | 'unpaid'
    | 'no-recipient'
    | 'no-effect'
    | 'declined'
    | 'overtaken';
  /** The reason in words. */
  readonly why: string;
  /** With the reason `condition`: its `if`, and the parts that never held. With none, they never held together. */
  readonly condition?: string;
  readonly neverHeld?: readonly string[];
}

/** A file may spread a formula over several lines. */
export const onOneLine = (formula: string): string => formula.trim().replace(/\s*\n\s*/g, ' ');

const quoted = (formula: string): string => `\`${onOneLine(formula)}\``;
const listed = (items: readonly string[], word: string): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join();

/** As the file has it: `modify: defence`. */
function subjectOf(ability: Ability): string {
  const effect = PASSIVE_EFFECTS.find((one) => one === ability.effect);
  return quoted(effect ? `${effect}: ${ability[effect]}` : ability.effect);
}

function whyUnheld({ unit, talent, skill = talent, status, ability }: FileRule): string {
  if (unit !== undefined) return `${unit} was never in play`;
  if (skill !== undefined) return `no unit in play had ${skill}`;
  return status === undefined ? `no unit was in ${quoted(ability?.for ?? '')}` : `no unit had ${status}`;
}

function whyUntimed({ kind, ability }: FileRule): string {
  if (!ability) return `the game was always over before it was ${kind === 'phase' ? 'due' : 'checked'}`;
  if (ability.when === ALWAYS) return `the moment for ${subjectOf(ability)} never came`;
  const where = ability.hexes ? ` on ${listed(ability.hexes, 'or')}` : '';
  const forWhom = kind === 'ability' || ability.for !== undefined ? ' for a unit that had it' : '';
  return `its timing, ${quoted(ability.when)}, never came${where}${forWhom}`;
}

function whyNoRecipient({ ability }: FileRule): string {
  const { to = 'self', range, hexes, when } = ability ?? {};
  const bounds = [
    to !== 'self' && `in ${quoted(to)}`,
    range !== undefined && `within range ${range}`,
    hexes && `on ${listed(hexes, 'or')}`,
  ].filter(Boolean);
  const moment = when === ALWAYS && ability ? `${subjectOf(ability)} was asked about` : 'it could have fired';
  return `it had no recipient${bounds.length > 0 ? `: nobody was ${bounds.join(' and ')} when ${moment}` : ''}`;
}

function whyUnmet({ condition = '' }: FileRule, neverHeld: readonly string[]): string {
  const parts = partsOf(condition);
  if (neverHeld.length === 0) return `${listed(parts.map(quoted), 'and')} each held, but never together`;
  const whole = parts.length > 1 ? `, in ${quoted(condition)}` : '';
  return `${listed(neverHeld.map(quoted), 'and')} never held when it was checked${whole}`;
}

type Explanation = readonly [DeadRule['reason'], (rule: FileRule, neverHeld: readonly string[]) => string];

const EXPLANATIONS: Readonly<Record<Exclude<Stage, 'applied'>, Explanation>> = {
  'nobody-had-it': ['nobody-had-it', (rule) => `nobody ever had it: ${whyUnheld(rule)}`],
  'no-timing': ['timing', whyUntimed],
  'cut-off': ['overtaken', () => 'it was set off, but play ended or moved on before it could resolve'],
  'owner-gone': ['overtaken', () => 'it was set off, but its owner was out of play before it could resolve'],
  lost: ['overtaken', () => 'it was set off, but its status was shed or its skill was forbidden'],
  unbound: ['no-recipient', whyNoRecipient],
  condition: ['condition', whyUnmet],
  'skills-forbidden': [
    'overtaken',
    () => 'whenever it would have applied, its owner’s skills were forbidden',
  ],
  unpaid: ['unpaid', () => 'whenever it was due, its price could not be paid'],
  'ai-declined': [
    'declined',
    ({ ability }) => `the AI always declined it: ${quoted(ability?.aiIf ?? '')} did not hold`,
  ],
  'no-recipient': ['no-recipient', whyNoRecipient],
  'only-weighed': [
    'timing',
    () => 'it held for blows that the game weighed beforehand, but for none that was struck',
  ],
  'no-effect': [
    'no-effect',
    ({ ability }) =>
      ability?.when === ALWAYS
        ? 'it held, but never changed the number'
        : 'it had recipients, but its effect had nothing to do for them',
  ],
  overtaken: [
    'overtaken',
    ({ kind }) =>
      kind === 'ending'
        ? 'its condition held, but another end of the game always came first'
        : 'it could have fired, but another effect or the end of the game always came first',
  ],
  declined: ['declined', () => 'it was on offer, but was always declined'],
};

export function deadRulesOf(ruleSet: RuleSet, scenario: Scenario, progress: readonly Progress[]): DeadRule[] {
  return fileRules(ruleSet, scenario).flatMap((rule, index) => {
    const { stage = 'applied', held = [] } = progress[index] ?? {};
    if (stage === 'applied') return [];
    const { condition, ability: _, keys: __, ...named } = rule;
    const [reason, explain] = EXPLANATIONS[stage];
    const neverHeld = partsOf(condition).filter((_, part) => !held[part]);
    const why = explain(rule, neverHeld);
    return [{ ...named, reason, why, ...(reason === 'condition' && { condition, neverHeld }) }];
  });
}

function titleOf(rule: DeadRule): string {
  const { kind, name, step, unit } = rule;
  const title = `${kind.replace('-', ' ')} "${name}"`;
  const definition = (['skill', 'talent', 'status'] as const).find((key) => rule[key] !== undefined);
  if (definition) return `${title} of the ${definition} ${rule[definition]}`;
  if (unit !== undefined) return `${title} of ${unit}`;
  return step === undefined ? title : `${title}, step ${step} of the flow`;
}

/** One indented line for each, to go under a heading that says how they were found. */
export function deadRuleLines(dead: readonly DeadRule[]): string[] {
  return dead.map((rule) => `  ${titleOf(rule)}: ${rule.why}.`);
}
