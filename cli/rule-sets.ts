import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BOT_NAMES } from '../play/bot-names.js';
import { isOwnBot, type OwnBot } from '../play/own-bot.js';
import { type RuleSet, ruleSetsIn } from '../play/rule-set.js';
import { withStock } from '../rulesets/stock.js';
import { quote } from '../scenario/words.js';
import { causeOf } from './causes.js';
import { Failure } from './terminal.js';

async function importModule(url: string): Promise<object> {
  // Node 20 cannot read TypeScript by itself. A tsconfig could point `battlechart` at a second copy.
  if (/\.m?ts$/.test(url)) (await import('tsx/esm/api')).register({ tsconfig: false });
  return import(url);
}

async function exportsOf(module: string): Promise<object> {
  // For its message, if the file is missing. A worker thread with no module to load reads no files.
  await (await import('./files.js')).readText(module, 0);
  return importModule(pathToFileURL(resolve(module)).href).catch((error: unknown) => {
    throw new Failure(`${module}: cannot be loaded as a module: ${causeOf(error)}`.split('\n'));
  });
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
