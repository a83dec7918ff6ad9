import { most } from '../model/lists.js';
import type { GameRecord } from '../play/record.js';
import { CLAIM_WORDS } from './claims.js';
import { type DeadRule, deadRuleLines, onOneLine } from './dead-rules/dead-rules.js';
import type { CoverageReport, Covered } from './running/coverage.js';
import type { Reach } from './running/reach.js';

/** The smallest game found that breaks a property. */
export interface Counterexample {
  readonly complaint: string;
  /** The game up to the fault, as `play` would tell it. Only the last lines of a long one. */
  readonly story: readonly string[];
  /** The game up to the fault, for `replay`. */
  readonly record: GameRecord;
}

/** The smallest game found in which a `possible` claim is true. */
export interface Witness extends Omit<Counterexample, 'complaint'> {
  /** What the parts of the formula come to there. */
  readonly values: string;
}

export interface PropertyReport {
  readonly name: string;
  readonly rules: readonly string[];
  /** Only a claim of the scenario has a `kind`, and then `claim` is its formula. */
  readonly kind?: 'always' | 'possible';
  readonly claim?: string;
  /** It did not fail. */
  readonly ok: boolean;
  /** `held` and `not-seen` speak only of the games that were played. A `possible` is `met` or `not-seen`. */
  readonly status: 'held' | 'failed' | 'never-exercised' | 'met' | 'not-seen';
  /** How often its situation arose, and in how many games. */
  readonly arose: number;
  readonly games: number;
  /** Of a claim: how many of those games broke or met it. */
  readonly foundIn?: number;
  readonly counterexample?: Counterexample;
  readonly witness?: Witness;
}

export interface Report {
  /** No property failed. */
  readonly ok: boolean;
  readonly ruleSet: string;
  readonly games: number;
  readonly decisions: number;
  /** How many games ended in each way. */
  readonly outcomes: Readonly<Record<string, number>>;
  readonly reach: Reach;
  /** The scenario's claims come first. */
  readonly properties: readonly PropertyReport[];
  readonly coverage: CoverageReport;
  /** Of a given scenario: its rules that applied in none of the games without corrections, and how many those are. */
  readonly deadRules?: readonly DeadRule[];
  readonly uncorrectedGames?: number;
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const STATUS_WORDS = { ...CLAIM_WORDS, 'never-exercised': 'never exercised' };

const MOST_LISTED = 12;

function propertyLines(properties: readonly PropertyReport[]): string[] {
  const width = most(properties.map(({ name }) => name.length));
  return properties.map(({ name, status, arose, games }) => {
    const count = arose > 0 ? `arose ${counted(arose, 'time')} in ${counted(games, 'game')}` : '';
    return `  ${STATUS_WORDS[status].padEnd(15)}  ${name.padEnd(width)}  ${count}`.trimEnd();
  });
}

function claimLines(claims: readonly PropertyReport[]): string[] {
  if (claims.length === 0) return [];
  const rows = claims.map(({ name, status, games, foundIn = 0 }) => {
    const share = foundIn > 0 ? `${foundIn.toLocaleString('en')} of ` : '';
    return { name, verdict: `${STATUS_WORDS[status]} in ${share}${counted(games, 'game')}` };
  });
  const width = most(rows.map(({ verdict }) => verdict.length));
  return ['', 'Claims', ...rows.map(({ name, verdict }) => `  ${verdict.padEnd(width)}  ${name}`)];
}

function deadLines({ deadRules = [], uncorrectedGames = 0 }: Report): string[] {
  if (deadRules.length === 0) return [];
  return [
    '',
    `Rules that never applied in ${counted(uncorrectedGames, 'game')}`,
    ...deadRuleLines(deadRules),
  ];
}

const listed = (counts: Report['outcomes']): string =>
  Object.entries(counts)
    .map(([name, count]) => `${name} ${count}`)
    .join(', ');

function depthLines({ games, reach: { meanDecisions, fatigue, chainOfThree, endings } }: Report): string[] {
  const share = (count: number): string => `${count.toLocaleString('en')} of ${counted(games, 'game')}`;
  return [
    `  ${meanDecisions.toFixed(1)} decisions on average`,
    ...(fatigue === undefined ? [] : [`  fatigue in ${share(fatigue)}`]),
    `  a chain of three effects in ${share(chainOfThree)}`,
    `  these endings: ${listed(endings)}`,
  ];
}

function reachLines(what: string, { reached, missed }: Covered): string[] {
  const more = missed.length - MOST_LISTED;
  return [
    `  ${reached.length} of ${reached.length + missed.length} ${what}${missed.length > 0 ? '; not reached:' : ''}`,
    ...missed.slice(0, MOST_LISTED).map((name) => `    ${name}`),
    ...(more > 0 ? [`    and ${more} more`] : []),
  ];
}

function scenarioLines({ scenario: { map, ...rest } }: GameRecord): string[] {
  const isUnset = (value: unknown): boolean =>
    value === false || (Array.isArray(value) && value.length === 0);
  const brief = (value: unknown): string =>
    JSON.stringify(value, (_, part) => (isUnset(part) ? undefined : part));
  const fields = Object.entries(rest).filter(
    ([key, value]) => !['format', 'rules'].includes(key) && !isUnset(value),
  );
  return [
    ...map
      .trimEnd()
      .split('\n')
      .map((row) => `  ${row}`),
    ...fields.flatMap(([key, value]) =>
      Array.isArray(value) && typeof value[0] === 'object'
        ? [`${key}:`, ...value.map((item) => `  - ${brief(item)}`)]
        : [`${key}: ${brief(value)}`],
    ),
  ];
}

/** The story is told of the scenario; only a generated one, which nobody has seen, needs showing. */
function gameLines(property: PropertyReport, showsScenario: boolean): string[] {
  const { name, rules, kind, claim, status, counterexample, witness } = property;
  const game = counterexample ?? witness;
  if (!game) return [];
  const { story, record } = game;
  const said = kind ? `${kind} ${onOneLine(claim ?? '')}` : claim;
  const indented = (lines: readonly string[]): string[] => lines.map((line) => `    ${line}`);
  return [
    '',
    `${STATUS_WORDS[status].toUpperCase()} ${name}${rules.length > 0 ? ` (${rules.join(', ')})` : ''}`,
    ...(claim ? [`  Claim: ${said}`] : []),
    counterexample ? `  But: ${counterexample.complaint}` : `  Here: ${witness?.values}`,
    ...(showsScenario ? ['  Scenario:', ...indented(scenarioLines(record))] : []),
    `  Story (seed ${record.seed}, ${counted(record.steps.length, 'decision')}):`,
    ...indented(story.length > 0 ? story : ['Nothing has happened yet.']),
  ];
}

function lastLine({ ruleSet, games, properties, deadRules = [] }: Report): string {
  const tally = (status: PropertyReport['status']): string =>
    `${properties.filter((one) => one.status === status).length} ${STATUS_WORDS[status].toLowerCase()}`;
  const counts = [
    ...(['held', 'failed', 'never-exercised'] as const).map(tally),
    ...(properties.some(({ kind }) => kind === 'possible') ? [tally('met'), tally('not-seen')] : []),
    ...(deadRules.length > 0 ? [`${counted(deadRules.length, 'rule')} never applied`] : []),
  ];
  return `${ruleSet}: ${counts.join(', ')}. This is a sample of ${counted(games, 'game')}, not a proof.`;
}

/** What a designer wrote comes last, where a terminal shows it. */
export function reportLines(report: Report, showsScenario: boolean): string[] {
  const { ruleSet, games, decisions, outcomes, properties, coverage } = report;
  const [claims, others] = [properties.filter(({ kind }) => kind), properties.filter(({ kind }) => !kind)];
  return [
    `${ruleSet}: ${counted(games, 'game')}, ${counted(decisions, 'decision')} (${listed(outcomes)})`,
    '',
    ...propertyLines(others),
    '',
    'The games reached',
    ...depthLines(report),
    ...reachLines('states', coverage.states),
    ...reachLines('transitions', coverage.transitions),
    ...reachLines('guard outcomes', coverage.guardOutcomes),
    ...claims.filter(({ ok }) => ok).flatMap((claim) => gameLines(claim, false)),
    ...others.flatMap((property) => gameLines(property, showsScenario)),
    ...claims.filter(({ ok }) => !ok).flatMap((claim) => gameLines(claim, false)),
    ...claimLines(claims),
    ...deadLines(report),
    '',
    lastLine(report),
  ];
}

/** The report as text, with the scenario and the story of each failure. */
export function formatReport(report: Report): string {
  return reportLines(report, true).join('\n');
}
