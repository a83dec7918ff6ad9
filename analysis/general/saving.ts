import type { Entry } from '../../model/journal.js';
import { isList, isObject, sameJson } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { readRecord } from '../../play/read-record.js';
import { formatRecord } from '../../play/record.js';
import { replay } from '../../play/replay.js';
import { readScenario } from '../../scenario/read-scenario.js';
import { type Check, sample } from '../running/judge.js';
import { fork, recordOf, type Trial } from '../running/trial.js';

/** The path to the first value that JSON would lose or change. An absent field may be written as undefined. */
function notJson(value: unknown): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` (${value})`;
  const isPlain = isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!isPlain && !isList(value)) return ` (${Object.prototype.toString.call(value)})`;
  for (const [key, part] of isList(value) ? value.entries() : Object.entries(value)) {
    const path = part === undefined && isPlain ? undefined : notJson(part);
    if (path !== undefined) return `.${key}${path}`;
  }
  return undefined;
}

/** Where another run of the game, from this line on, first says something else. */
function firstDifference(game: Trial, from: number, entries: readonly Entry[]): string | undefined {
  const original = game.moments().slice(from);
  const index = original.findIndex(({ entry }, i) => !sameJson(entry, entries[i]));
  if (index < 0 && entries.length === original.length) return undefined;
  const line = index < 0 ? original.length : index;
  return `${JSON.stringify(original[line]?.entry)} became ${JSON.stringify(entries[line])}`;
}

const onAnyGame = { isCostly: true, judges: 'corrected games too' } as const;

export const savingChecks: readonly Check[] = [
  {
    name: 'state-is-plain-json',
    rules: ['table.choices'],
    claim: 'The state of a game holds nothing that JSON would lose.',
    ...onAnyGame,
    check({ decisions }, expect, thoroughness) {
      for (const decision of sample(decisions, thoroughness, 4)) {
        const path = notJson(decision.snapshot.context);
        expect(path === undefined, `context${path} is not JSON`, decision);
      }
    },
  },
  {
    name: 'restoring-changes-nothing',
    rules: ['table.choices', 'table.dice'],
    claim: 'Saving a game as JSON at a decision, restoring it and going on equals playing straight through.',
    ...onAnyGame,
    check(game, expect, thoroughness) {
      for (const { step, line } of sample(game.decisions, thoroughness, 1)) {
        const saved = JSON.stringify(fork(game, game.snapshots[step]).actor.getPersistedSnapshot());
        const { actor, entries } = fork(game, JSON.parse(saved));
        for (const { event } of game.decisions.slice(step)) actor.send(event);
        const isSame = JSON.stringify(actor.getSnapshot().context) === JSON.stringify(game.final);
        const difference =
          firstDifference(game, line, entries) ?? (isSame ? undefined : 'it ends in another state');
        expect(difference === undefined, `restored after ${step} decisions, ${difference}`);
      }
    },
  },
  {
    name: 'same-seed-same-journal',
    rules: ['table.dice'],
    claim: 'The record of a game, written and read back, replays to the very same journal.',
    ...onAnyGame,
    check(game, expect) {
      const read = readRecord(formatRecord(recordOf(game)), [game.given]);
      const difference = read.ok
        ? firstDifference(game, 0, replay(game.given, read.record).session.journal())
        : `its record is refused: ${read.problems[0]?.path}: ${read.problems[0]?.cause}`;
      expect(difference === undefined, `played again, ${difference}`);
    },
  },
  {
    name: 'scenario-reads-back',
    rules: ['table.start'],
    claim: 'A checked scenario, written out and read again, is the same scenario.',
    ...onAnyGame,
    check({ scenario, given }, expect) {
      const text = JSON.stringify(scenario);
      // With its defaults written out, a file that was within the limit may be over it.
      if (text.length > LIMITS.fileBytes / 2) return;
      const read = readScenario(text, [given]);
      const again = JSON.stringify(read.ok ? read.scenario : read.problems);
      expect(sameJson(JSON.parse(text), JSON.parse(again)), `it reads back as ${again.slice(0, 400)}`, {
        step: 0,
        line: 0,
      });
    },
  },
];
