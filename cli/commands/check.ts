import { forEachFile, loadScenario } from '../load.js';
import type { RulesOption } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import { print, type Terminal } from '../terminal.js';

export async function check(
  files: readonly string[],
  options: RulesOption,
  { out }: Terminal,
): Promise<void> {
  const ruleSets = await loadRuleSets(options.rules);
  await forEachFile(files, async (file) => {
    const { scenario } = await loadScenario(file, ruleSets);
    print(out, [
      [`${file}: `, ['green', 'ok'], ` (${[scenario.rules, scenario.name].filter(Boolean).join(', ')})`],
    ]);
  });
}
