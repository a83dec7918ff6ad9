import { most } from '../model/lists.js';
import type { GameRecord } from '../play/record.js';
import type { CoverageReport, Covered } from './running/coverage.js';

/** The smallest game found that breaks a property. */
export interface Counterexample {
  readonly complaint: string;
  /** The game up to the fault, as `play` would tell it. Only the last lines of a long one. */
  readonly story: readonly string[];
  /** The game up to the fault, for `replay`. */
  readonly record: GameRecord;
}

export interface PropertyReport {
  readonly name: string;
  readonly rules: readonly string[];
  readonly claim?: string;
  /** `held` speaks only of the games that were played. */
  readonly status: 'held' | 'failed' | 'never-exercised';
  /** How often its situation arose, and in how many games. */
  readonly arose: number;
  readonly games: number;
  readonly counterexample?: Counterexample;
}

export interface Report {
  /** No property failed. */
  readonly ok: boolean;
  readonly ruleSet: string;
  readonly games: number;
  readonly decisions: number;
  /** How many games ended in each way. */
  readonly outcomes: Readonly<Record<string, number>>;
  readonly properties: readonly PropertyReport[];
  readonly coverage: CoverageReport;
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const STATUS_WORDS = { held: 'held', failed: 'FAILED', 'never-exercised': 'never exercised' };

const MOST_LISTED = 12;

function propertyLines({ properties }: Report): string[] {
  const width = most(properties.map(({ name }) => name.length));
  return properties.map(({ name, status, arose, games }) => {
    const count = arose > 0 ? `arose ${counted(arose, 'time')} in ${counted(games, 'game')}` : '';
    return `  ${STATUS_WORDS[status].padEnd(15)}  ${name.padEnd(width)}  ${count}`.trimEnd();
  });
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
function failureLines(property: PropertyReport, showsScenario: boolean): string[] {
  const { name, rules, claim, counterexample } = property;
  if (!counterexample) return [];
  const { complaint, story, record } = counterexample;
  const indented = (lines: readonly string[]): string[] => lines.map((line) => `    ${line}`);
  return [
    '',
    `FAILED ${name}${rules.length > 0 ? ` (${rules.join(', ')})` : ''}`,
    ...(claim ? [`  Claim: ${claim}`] : []),
    `  But: ${complaint}`,
    ...(showsScenario ? ['  Scenario:', ...indented(scenarioLines(record))] : []),
    `  Story (seed ${record.seed}, ${counted(record.steps.length, 'decision')}):`,
    ...indented(story.length > 0 ? story : ['Nothing has happened yet.']),
  ];
}

export function reportLines(report: Report, showsScenario: boolean): string[] {
  const { ruleSet, games, decisions, outcomes, properties, coverage } = report;
  const tally = (status: PropertyReport['status']): number =>
    properties.filter((one) => one.status === status).length;
  const endings = Object.entries(outcomes).map(([outcome, count]) => `${outcome} ${count}`);
  return [
    `${ruleSet}: ${counted(games, 'game')}, ${counted(decisions, 'decision')} (${endings.join(', ')})`,
    '',
    ...propertyLines(report),
    '',
    'The games reached',
    ...reachLines('states', coverage.states),
    ...reachLines('transitions', coverage.transitions),
    ...reachLines('guard outcomes', coverage.guardOutcomes),
    ...properties.flatMap((property) => failureLines(property, showsScenario)),
    '',
    `${ruleSet}: ${tally('held')} held, ${tally('failed')} failed, ${tally('never-exercised')} never exercised. ` +
      `This is a sample of ${counted(games, 'game')}, not a proof.`,
  ];
}

/** The report as text, with the scenario and the story of each failure. */
export function formatReport(report: Report): string {
  return reportLines(report, true).join('\n');
}
