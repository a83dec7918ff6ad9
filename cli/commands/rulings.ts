import { type RulingResult, runRulings } from '../../analysis/rulings/run.js';
import { rulingText } from '../../analysis/rulings/words.js';
import { loadChanges } from '../load.js';
import type { RulesOption, VariantOptions } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import { fileOpener, sourcesOf } from '../rulings/files.js';
import { changedLines } from '../rulings/text.js';
import { EXIT, Failure, print, printJson, type Terminal } from '../terminal.js';

export interface RulingsOptions extends RulesOption, VariantOptions {
  readonly json?: boolean;
  readonly lang: string;
}

interface PassedOver {
  readonly file: string;
  readonly reason: 'no-rulings' | 'other-rules';
  readonly rules?: string;
}

interface Unread {
  readonly file: string;
  readonly reason: 'broken' | 'misfit';
  readonly messages: readonly string[];
}

function passedLines(passedOver: readonly PassedOver[], language: string): string[] {
  const groups = new Map<string, PassedOver & { count: number }>();
  for (const one of passedOver) {
    const key = `${one.reason} ${one.rules}`;
    groups.set(key, { ...one, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()].map(({ reason, rules, count }) =>
    rulingText(`passed.${reason}`, { rules, count }, language),
  );
}

export async function rulings(
  paths: readonly string[],
  options: RulingsOptions,
  { out, err }: Terminal,
): Promise<void> {
  const { json, lang: language } = options;
  const ruleSets = await loadRuleSets(options.rules);
  const changes = await loadChanges(options, ruleSets);
  const open = fileOpener(ruleSets, changes);
  const untried = new Set(changes);
  const results: (RulingResult & { file: string })[] = [];
  const passedOver: PassedOver[] = [];
  const problems: Unread[] = [];
  for (const source of await sourcesOf(paths)) {
    const { file } = source;
    const opened = await open(source);
    if ('messages' in opened) problems.push({ file, reason: opened.is, messages: opened.messages });
    else if (opened.is !== 'ready')
      passedOver.push({ file, reason: opened.is, ...('rules' in opened && { rules: opened.rules }) });
    else {
      for (const change of opened.changes) untried.delete(change);
      for (const result of runRulings(opened.ruleSet, opened.scenario, { language, before: opened.before })) {
        results.push({ file, ...result });
        if (!json && !result.ok) print(out, changedLines(file, result, language));
      }
    }
  }

  const messages = problems.flatMap((problem) => problem.messages);
  if (results.length === 0)
    throw new Failure([
      ...messages,
      ...passedLines(passedOver, 'en'),
      `No ruling was run from ${paths.join(', ')}.`,
    ]);
  print(
    err,
    [...untried].map(({ label }) => [
      [
        'yellow',
        `${label}: warning: this is for another game than the rulings that were run, so it was not tried`,
      ],
    ]),
  );
  const changed = results.filter(({ ok }) => !ok).length;
  const summary = [
    rulingText('summary.hold', { held: results.length - changed, count: results.length }, language),
    ...(changed > 0 ? [rulingText('summary.differ', { count: changed }, language)] : []),
    ...(problems.length > 0 ? [rulingText('summary.unread', { count: problems.length }, language)] : []),
  ];
  const ok = changed === 0 && problems.length === 0;
  if (json) printJson(out, [{ ok, rulings: results, passedOver, problems }]);
  else print(out, [...passedLines(passedOver, language), [[ok ? 'green' : 'red', summary.join(' ')]]]);
  if (ok) return;
  // A variant need not fit every position, so what it has changed is the main news.
  const isBad = changed === 0 || problems.some(({ reason }) => reason === 'broken');
  throw new Failure(messages, isBad ? EXIT.badInput : EXIT.failed);
}
