import type { Choice } from '../../../model/decision.js';
import type { Scenario } from '../../../model/game.js';
import { sameJson } from '../../../model/json.js';
import type { BotName } from '../../../play/bot-names.js';
import { looksLikeRecord, readRecord } from '../../../play/read-record.js';
import { type GameRecord, RECORD_FORMAT } from '../../../play/record.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { Session } from '../../../play/session.js';
import { type Reading, readDocument } from '../../../scenario/document.js';
import { earlierOptions, type Options, optionList } from '../../../scenario/migration.js';
import type { Problem } from '../../../scenario/problem.js';
import { readScenario } from '../../../scenario/read-scenario.js';
import { isVariant } from '../../../scenario/variants/read-variant.js';
import { scenarioText } from '../../../scenario/variants/scenario-text.js';
import { setValue } from '../edit/scenario-text.js';
import type { TextFile } from '../page-data.js';
import { type Notice, Rejection } from './notice.js';
import type { Saved } from './saved.js';
import { Timeline } from './timeline.js';

/** A scenario, a game of it, and the moment on show. */
export interface Work extends TextFile {
  /** Newer text that has problems, and so is not in play. */
  readonly draft?: { readonly text: string; readonly problems: readonly Problem[] };
  /** It is `saved` only while a saved game's text would give another scenario, or none, if it were typed today. */
  readonly reading: Reading;
  readonly warnings: readonly Problem[];
  /** The options that were set as it was opened, because it was saved under earlier rules. */
  readonly earlier?: Options;
  readonly timeline: Timeline;
  readonly at: number;
  readonly bots: ReadonlyMap<string, BotName>;
}

export interface Checked {
  readonly ruleSet: RuleSet;
  readonly scenario: Scenario;
  readonly warnings: readonly Problem[];
}

function checkFile({ name, text }: TextFile, ruleSets: readonly RuleSet[], reading: Reading): Checked {
  const read = readScenario(text, ruleSets, reading);
  if (read.ok) return read;
  if (isVariant(readDocument(text, reading), ruleSets))
    throw new Rejection('notice.variant', { tone: 'info', values: { name }, variant: { name, text } });
  throw new Rejection('notice.broken', { values: { name }, problems: read.problems });
}

/** How the text of a saved game must be read from now on, for the game to keep its scenario. */
function readingOf(
  text: string,
  scenario: Scenario,
  ruleSets: readonly RuleSet[],
): Pick<Work, 'reading' | 'warnings'> {
  const typed = readScenario(text, ruleSets);
  const isSame = typed.ok && sameJson(typed.scenario, scenario);
  return isSame ? { reading: 'typed', warnings: typed.warnings } : { reading: 'saved', warnings: [] };
}

/** As a text box would have it. */
export function asTyped(text: string): string {
  return text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}

export function isRecordText(text: string, ruleSets: readonly RuleSet[]): boolean {
  return looksLikeRecord(text) && !readScenario(text, ruleSets).ok;
}

/** A record that makes the rules throw is played up to that decision, where it is of most use. */
function playRecord(ruleSet: RuleSet, record: GameRecord): Timeline {
  try {
    return new Timeline(ruleSet, record);
  } catch (error) {
    const probe = new Session(ruleSet, record);
    try {
      for (const { event } of record.steps) probe.send(event);
    } catch {
      const timeline = new Timeline(ruleSet, probe.record());
      timeline.divergence = { step: probe.position + 1, cause: String(error) };
      return timeline;
    }
    throw error;
  }
}

/** A scenario opens at its start, and a record at its end. */
export function openFile(file: TextFile, ruleSets: readonly RuleSet[]): Work {
  const { name } = file;
  if (!isRecordText(file.text, ruleSets)) {
    const { ruleSet, scenario, warnings } = checkFile(file, ruleSets, 'typed');
    return {
      name,
      text: asTyped(file.text),
      reading: 'typed',
      warnings,
      timeline: new Timeline(ruleSet, { scenario }),
      at: 0,
      bots: new Map(),
    };
  }
  const read = readRecord(file.text, ruleSets);
  if (!read.ok) throw new Rejection('notice.broken', { values: { name }, problems: read.problems });
  const timeline = playRecord(read.ruleSet, read.record);
  const text = scenarioText(read.record.scenario);
  return {
    name,
    text,
    ...readingOf(text, read.record.scenario, ruleSets),
    earlier: earlierOptions(read.ruleSet, read.record),
    timeline,
    at: timeline.end,
    bots: new Map(),
  };
}

export function save({ name, text, reading, draft, timeline, at, bots }: Work): Saved {
  const { rulesVersion, seed, dice, outcome, steps } = timeline.record();
  const { step } = timeline.frame(at);
  const back = timeline.restAfter(step) - at;
  return {
    name,
    text,
    reading,
    draft: draft?.text,
    rulesVersion,
    seed,
    dice,
    outcome,
    steps,
    step,
    back,
    bots: [...bots],
  };
}

/** Work that was saved under earlier rules gets their switches written into its text, so that it stays the same game. */
export function restore(saved: Saved, ruleSets: readonly RuleSet[]): Work {
  const { ruleSet, scenario } = checkFile(saved, ruleSets, saved.reading ?? 'saved');
  const earlier = earlierOptions(ruleSet, { ...saved, scenario });
  if (Object.keys(earlier).length === 0) return restoreAsIs(saved, ruleSets);
  const text = Object.entries(earlier).reduce(
    (next, [name, value]) => setValue(next, ['options', name], value),
    saved.text,
  );
  return { ...restoreAsIs({ ...saved, text, rulesVersion: ruleSet.version }, ruleSets), earlier };
}

function restoreAsIs(saved: Saved, ruleSets: readonly RuleSet[]): Work {
  const { name, text, reading = 'saved', draft, step, back, bots, ...game } = saved;
  const { ruleSet, scenario, warnings } = checkFile(saved, ruleSets, reading);
  const timeline = playRecord(ruleSet, { format: RECORD_FORMAT, record: ruleSet.id, scenario, ...game });
  const at = Math.max(timeline.restAfter(step) - back, 0);
  const read = reading === 'saved' ? readingOf(text, scenario, ruleSets) : { reading, warnings };
  const work = { name, text, ...read, timeline, at, bots: new Map(bots) };
  if (draft === undefined) return work;
  const drafted = readScenario(draft, ruleSets);
  return { ...work, draft: { text: draft, problems: drafted.ok ? [] : drafted.problems } };
}

/** Takes these decisions again, for as long as they are legal. */
export function playAgain(timeline: Timeline, decisions: readonly Choice[]): Timeline {
  for (const event of decisions) if (timeline.decide(timeline.end, event)) break;
  return timeline;
}

export function warningNotice({ name, warnings }: Work): Notice | undefined {
  if (warnings.length === 0) return undefined;
  return { tone: 'warning', key: 'notice.warnings', values: { name }, problems: warnings };
}

/** What the designer must know about a game that has just been opened. */
export function openingNotice(work: Work): Notice | undefined {
  const { divergence } = work.timeline;
  if (!divergence) {
    const details = optionList(work.earlier ?? {});
    if (work.reading === 'saved') return { tone: 'warning', key: 'notice.read-as-saved', details };
    return details.length > 0 ? { tone: 'info', key: 'notice.earlier-rules', details } : undefined;
  }
  const { step, refusal } = divergence;
  return {
    tone: 'bad',
    key: 'notice.diverged',
    values: { step },
    ...(refusal ? { refusal } : { causes: [divergence] }),
  };
}
