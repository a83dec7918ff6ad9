import { forEachFile, loadChanges, loadScenario } from '../load.js';
import type { RulesOption, VariantOptions } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import { print, type Terminal } from '../terminal.js';

export interface CheckOptions extends RulesOption, VariantOptions {}

export async function check(
  files: readonly string[],
  options: CheckOptions,
  { out }: Terminal,
): Promise<void> {
  const ruleSets = await loadRuleSets(options.rules);
  const changes = await loadChanges(options, ruleSets);
  await forEachFile(files, async (file) => {
    const { scenario } = await loadScenario(file, ruleSets, { changes });
    print(out, [
      [`${file}: `, ['green', 'ok'], ` (${[scenario.rules, scenario.name].filter(Boolean).join(', ')})`],
    ]);
  });
}
