import { chartMermaid } from '../../inspector/chart/mermaid.js';
import { chartSvg } from '../../inspector/chart/svg.js';
import { hint, quote } from '../../scenario/words.js';
import { refuseToReplace, writeText } from '../files.js';
import type { RulesOption } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import { Failure, print, type Terminal } from '../terminal.js';

export interface ChartOptions extends RulesOption {
  readonly format?: 'svg' | 'mermaid';
  readonly out?: string;
  readonly overview?: boolean;
  readonly lang: string;
}

export async function drawChart(id: string, options: ChartOptions, { out, err }: Terminal): Promise<void> {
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
}
