import type { Command } from 'commander';
import { forEachFile, loadRuleSets, loadScenario } from '../load.js';
import { addCommand, type RulesOption } from '../options.js';
import { print, type Terminal } from '../terminal.js';

export function addCheck(program: Command, { out }: Terminal): void {
  addCommand(
    program,
    'check',
    'validate scenarios, and list every problem and warning with its line and column',
    ['scenarios/*.yaml'],
  )
    .argument('<file...>', 'scenario files, in YAML or JSON')
    .action(async (files: string[], options: RulesOption) => {
      const ruleSets = await loadRuleSets(options.rules);
      await forEachFile(files, async (file) => {
        const { scenario } = await loadScenario(file, ruleSets);
        print(out, [
          [`${file}: `, ['green', 'ok'], ` (${[scenario.rules, scenario.name].filter(Boolean).join(', ')})`],
        ]);
      });
    });
}
