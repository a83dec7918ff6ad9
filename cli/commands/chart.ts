import { type Command, Option } from 'commander';
import { chartMermaid } from '../../inspector/chart/mermaid.js';
import { chartSvg } from '../../inspector/chart/svg.js';
import { hint, quote } from '../../scenario/words.js';
import { refuseToReplace, writeText } from '../files.js';
import { loadRuleSets } from '../load.js';
import { addCommand, languageOption, type RulesOption } from '../options.js';
import { Failure, print, type Terminal } from '../terminal.js';

interface ChartOptions extends RulesOption {
  readonly format?: 'svg' | 'mermaid';
  readonly out?: string;
  readonly overview?: boolean;
  readonly lang: string;
}

export function addChart(program: Command, { out, err }: Terminal): void {
  addCommand(program, 'chart', 'draw a rule set from its machine', [
    'battle --out battle.svg',
    'battle --overview --out round.svg',
    'onslaught --format mermaid',
  ])
    .argument('<rules>', 'battle, onslaught, or the id of a rule set from --rules')
    .addOption(
      new Option('--format <name>', 'kind of picture (default: svg, or mermaid for a .mmd file)').choices([
        'svg',
        'mermaid',
      ]),
    )
    .option('--out <file>', 'write to a file, not to standard output')
    .option('--overview', 'draw the round at a glance, with its phases folded')
    .addOption(languageOption())
    .action(async (id: string, options: ChartOptions) => {
      const ruleSets = await loadRuleSets(options.rules);
      const ruleSet = ruleSets.find((known) => known.id === id);
      if (!ruleSet) {
        const ids = ruleSets.map((known) => known.id);
        throw new Failure(`there is no rule set ${quote(id)}; ${hint(id, ids)}`);
      }
      if (options.out !== undefined) await refuseToReplace(options.out, [options.rules]);
      const format = options.format ?? (/\.(mmd|mermaid)$/i.test(options.out ?? '') ? 'mermaid' : 'svg');
      const draw = format === 'svg' ? chartSvg : chartMermaid;
      const picture = await draw(ruleSet, { language: options.lang, overview: options.overview });
      if (options.out === undefined) out.write(picture);
      else {
        await writeText(options.out, picture);
        print(err, [`Wrote ${options.out}`]);
      }
    });
}
