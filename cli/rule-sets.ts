import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type RuleSet, ruleSetsIn } from '../play/rule-set.js';
import { withStock } from '../rulesets/stock.js';
import { causeOf } from './causes.js';
import { Failure } from './terminal.js';

async function importModule(url: string): Promise<object> {
  // Node 20 cannot read TypeScript by itself. A tsconfig could point `battlechart` at a second copy.
  if (/\.m?ts$/.test(url)) (await import('tsx/esm/api')).register({ tsconfig: false });
  return import(url);
}

/** Ours, and whatever rule sets the module of `--rules` exports. */
export async function loadRuleSets(module: string | undefined): Promise<RuleSet[]> {
  if (module === undefined) return withStock([]);
  // For its message, if the file is missing. A worker thread with no module to load reads no files.
  await (await import('./files.js')).readText(module, 0);
  const exported: object = await importModule(pathToFileURL(resolve(module)).href).catch((error: unknown) => {
    throw new Failure(`${module}: cannot be loaded as a module: ${causeOf(error)}`.split('\n'));
  });
  const ruleSets = ruleSetsIn(exported);
  if (ruleSets.length > 0) return withStock(ruleSets);
  throw new Failure(`${module}: exports no rule set; export one of your own, or battle.extend({ effects })`);
}
