import type { Command } from 'commander';
import { isStockLanguage } from '../texts/languages.js';
import { running } from './running.js';
import { Failure } from './terminal.js';

/** Takes a command's `--lang`, which may be a language that the module of `--rules` adds. */
export async function takeLanguage(command: Command): Promise<void> {
  const { lang, rules } = command.opts<{ lang?: string; rules?: string }>();
  const store = running.getStore();
  if (!store || lang === undefined) return;
  if (!isStockLanguage(lang)) {
    const { languagesOf } = await import('../play/topics.js');
    const ruleSets = await (await import('./rule-sets.js')).loadRuleSets(rules);
    store.speaker = ruleSets.find((ruleSet) => Object.hasOwn(languagesOf(ruleSet), lang));
    const known = [...new Set(ruleSets.flatMap((ruleSet) => Object.keys(languagesOf(ruleSet))))].join(', ');
    if (!store.speaker)
      throw new Failure(`--lang ${lang}: there is no such language. Allowed choices are ${known}.`);
  }
  store.language = lang;
}
