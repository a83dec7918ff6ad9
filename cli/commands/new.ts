import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { RuleSet } from '../../play/rule-set.js';
import { starterText } from '../../play/starter.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { scenarioSchema } from '../../scenario/json-schema.js';
import { readScenario } from '../../scenario/read-scenario.js';
import { quote } from '../../scenario/words.js';
import type { Language } from '../../texts/languages.js';
import { causeOf } from '../causes.js';
import { commandLine } from '../command-line.js';
import { refuseFile } from '../load.js';
import type { RulesOption } from '../options.js';
import { shipped } from '../package-files.js';
import { loadRuleSets, ruleSetNamed } from '../rule-sets.js';
import { Failure, print, type Terminal } from '../terminal.js';

export interface NewScenarioOptions extends RulesOption {
  readonly lang: Language;
}

const TEMPLATE = shipped('examples/skirmish');

function refuseIfThere(path: string): void {
  if (existsSync(path))
    throw new Failure(`${path}: this is there already, and would be lost; give another name`);
}

async function create(file: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text, { flag: 'wx' });
  } catch (error) {
    throw new Failure(`${file}: cannot be written: ${causeOf(error)}`);
  }
}

/** The line that gives an editor the schema. That of a user's own rule set is written beside the scenario. */
async function schemaLine(ruleSet: RuleSet, file: string): Promise<string> {
  const isStock = STOCK_RULE_SETS.includes(ruleSet);
  const schema = isStock
    ? shipped('dist/scenario.schema.json')
    : join(dirname(file), `${encodeURIComponent(ruleSet.id)}.schema.json`);
  if (!isStock && !existsSync(schema))
    await create(schema, `${JSON.stringify(scenarioSchema([ruleSet]), null, 1)}\n`);
  return `# yaml-language-server: $schema=${relative(dirname(file), schema).replaceAll(sep, '/')}\n`;
}

export async function newScenario(
  id: string,
  file: string,
  { rules, lang }: NewScenarioOptions,
  { out }: Terminal,
): Promise<void> {
  if (!/\.ya?ml$/i.test(file)) throw new Failure(`${file}: the scenario is YAML, so end its name with .yaml`);
  refuseIfThere(file);
  const ruleSets = await loadRuleSets(rules);
  const ruleSet = ruleSetNamed(id, ruleSets);
  const text = (await schemaLine(ruleSet, file)) + starterText(ruleSet, lang);
  await create(file, text);
  const next = `npx ${commandLine('inspect', file, rules)}`;
  print(out, [`Wrote ${file}. To play and change it: ${next}`]);
  // A rule set's own checks may ask for more than its schema shows.
  const read = readScenario(text, ruleSets);
  if (!read.ok) throw refuseFile(file, read.problems);
}

export async function newRules(folder: string, { out }: Terminal): Promise<void> {
  const id = basename(resolve(folder));
  if (!/^[a-z][a-z0-9-]*$/.test(id))
    throw new Failure(`${quote(id)} cannot be the id of a rule set; use small letters, digits and hyphens`);
  if (STOCK_RULE_SETS.some((ours) => ours.id === id))
    throw new Failure(`there is already a rule set called ${quote(id)}; give another name`);
  refuseIfThere(folder);
  const names = await readdir(TEMPLATE);
  const module = join(folder, 'rules.ts');
  const copyOf = async (name: string): Promise<string> =>
    (await readFile(join(TEMPLATE, name), 'utf8'))
      .replaceAll(/(?<=['`]|rules: )skirmish\b/g, id)
      .replace('examples/skirmish/rules.ts', () => module);
  for (const name of names.filter((one) => one.endsWith('.ts')))
    await create(join(folder, name), await copyOf(name));
  const scenario = join(folder, 'relic.yaml');
  const ruleSet = ruleSetNamed(id, await loadRuleSets(module));
  await create(scenario, (await schemaLine(ruleSet, scenario)) + (await copyOf('relic.yaml')));
  print(out, [
    `Wrote the rule set ${quote(id)} in ${folder}. To play it: npx ${commandLine('play', scenario, module)}`,
  ]);
}
