import { existsSync } from 'node:fs';
import { chartSvg } from '../../inspector/chart/svg.js';
import { chartMermaid } from '../../play/chart/mermaid.js';
import type { RuleSet } from '../../play/rule-set.js';
import { quote } from '../../scenario/words.js';
import { refuseToReplace, writeText } from '../files.js';
import { loadScenario } from '../load.js';
import type { RulesOption, VariantOptions } from '../options.js';
import { loadRuleSets, ruleSetNamed } from '../rule-sets.js';
import { Failure, print, type Terminal } from '../terminal.js';

export interface ChartOptions extends RulesOption, VariantOptions {
  readonly format?: 'svg' | 'mermaid';
  readonly out?: string;
  readonly overview?: boolean;
  readonly lang: string;
}

/** A rule set by its id, or that of a scenario file, with the scenario's own flow. */
async function ruleSetCalled(
  name: string,
  ruleSets: readonly RuleSet[],
  options: VariantOptions,
): Promise<RuleSet> {
  const isFile = !ruleSets.some(({ id }) => id === name) && (/[./\\]/.test(name) || existsSync(name));
  if (isFile) return (await loadScenario(name, ruleSets, options)).ruleSet;
  const named = ruleSetNamed(name, ruleSets);
  if (options.with || options.set)
    throw new Failure(`--with and --set change a scenario; name a scenario file in place of ${quote(name)}`);
  return named;
}

export async function drawChart(name: string, options: ChartOptions, { out, err }: Terminal): Promise<void> {
  const ruleSet = await ruleSetCalled(name, await loadRuleSets(options.rules), options);
  if (options.out !== undefined)
    await refuseToReplace(options.out, [options.rules, name, ...(options.with ?? [])]);
  const format = options.format ?? (/\.(mmd|mermaid)$/i.test(options.out ?? '') ? 'mermaid' : 'svg');
  const draw = format === 'svg' ? chartSvg : chartMermaid;
  const picture = await draw(ruleSet, { language: options.lang, overview: options.overview });
  if (options.out === undefined) out.write(picture);
  else {
    await writeText(options.out, picture);
    print(err, [`Wrote ${options.out}`]);
  }
}
