import { BOT_NAMES } from '../play/bot-names.js';
import { isOwnBot, type OwnBot } from '../play/own-bot.js';
import { type RuleSet, ruleSetsIn } from '../play/rule-set.js';
import { withStock } from '../rulesets/stock.js';
import { hint, quote } from '../scenario/words.js';
import { Failure } from './terminal.js';

/** A command may ask for rule sets and for bots, and the module must run only once. */
const loaded = new Map<string, Promise<object>>();

async function load(module: string): Promise<object> {
  // For its message, if the file is missing. A worker thread with no module to load reads no files.
  await (await import('./files.js')).readText(module, 0);
  return (await import('./import-rules.js')).importRules(module);
}

function exportsOf(module: string): Promise<object> {
  const exported = loaded.get(module) ?? load(module);
  loaded.set(module, exported);
  return exported;
}

const botsIn = (exported: object): OwnBot[] => [...new Set(Object.values(exported).flat().filter(isOwnBot))];

/** Ours, and whatever rule sets the module of `--rules` exports. */
export async function loadRuleSets(module: string | undefined): Promise<RuleSet[]> {
  if (module === undefined) return withStock([]);
  const exported = await exportsOf(module);
  const ruleSets = ruleSetsIn(exported);
  if (ruleSets.length + botsIn(exported).length > 0) return withStock(ruleSets);
  throw new Failure(
    `${module}: exports no rule set and no bot; export a rule set of your own, battle.extend({ effects }), or a bot as { name, choose }`,
  );
}

export function ruleSetNamed(name: string, ruleSets: readonly RuleSet[]): RuleSet {
  const named = ruleSets.find(({ id }) => id === name);
  if (named) return named;
  const ids = ruleSets.map(({ id }) => id);
  throw new Failure(`there is no rule set ${quote(name)}; ${hint(name, ids)}`);
}

/** The bots that the module of `--rules` exports. */
export async function loadOwnBots(module: string | undefined): Promise<OwnBot[]> {
  const bots = module === undefined ? [] : botsIn(await exportsOf(module));
  const taken: string[] = [...BOT_NAMES];
  for (const { name } of bots) {
    if (taken.includes(name))
      throw new Failure(
        `${module}: there is already a bot called ${quote(name)}; give this one another name`,
      );
    if (!/^[^=,]+$/.test(name.trim()))
      throw new Failure(
        `${module}: a bot cannot be called ${quote(name)}; it needs a name with no "=" or ","`,
      );
    taken.push(name);
  }
  return bots;
}
