import { formatRecord } from '../../play/record.js';
import { Session } from '../../play/session.js';
import type { BotFlags } from '../bot-options.js';
import { loadBots, playByBots, seatBots } from '../bots.js';
import { refuseToReplace, writeText } from '../files.js';
import { type JournalOptions, printJournal } from '../journal.js';
import { loadScenario } from '../load.js';
import type { RulesOption, VariantOptions } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import type { Terminal } from '../terminal.js';

export interface PlayOptions extends RulesOption, VariantOptions, BotFlags, JournalOptions {
  readonly seed: number;
  readonly save?: string;
}

export async function play(file: string, options: PlayOptions, { out, err }: Terminal): Promise<void> {
  const { seed, save, rules } = options;
  const bots = await loadBots(options);
  const loaded = await loadScenario(file, await loadRuleSets(rules), options);
  if (save !== undefined) await refuseToReplace(save, [file, rules, ...(options.with ?? [])]);
  const session = new Session(loaded.ruleSet, { scenario: loaded.scenario, seed });
  playByBots(session, seatBots(bots, [loaded], err), seed, options);
  if (save !== undefined) await writeText(save, formatRecord(session.record()));
  printJournal(out, session, options);
}
