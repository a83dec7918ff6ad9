import { joined } from '../../formulas/wording.js';
import type { RuleSet } from '../../play/rule-set.js';
import { checkAlone } from '../../scenario/variants/check-alone.js';
import { isVariant } from '../../scenario/variants/read-variant.js';
import type { Change } from '../../scenario/variants/vary.js';
import {
  forEachFile,
  loadChanges,
  readSource,
  refuseFile,
  type Source,
  scenarioFrom,
  variantFrom,
} from '../load.js';
import type { RulesOption, VariantOptions } from '../options.js';
import { loadRuleSets } from '../rule-sets.js';
import { said } from '../say.js';
import { print, type Terminal } from '../terminal.js';
import { showWarnings } from '../warnings.js';

export interface CheckOptions extends RulesOption, VariantOptions {}

/** Says what a sound file is, and fails for any other. */
function checkFile(source: Source, ruleSets: readonly RuleSet[], changes: readonly Change[]): string {
  if (changes.length > 0 || !isVariant(source.document, ruleSets)) {
    const { scenario } = scenarioFrom(source, ruleSets, changes);
    const laid =
      changes.length > 0 &&
      said('variant.laid', {
        labels: joined(
          'and',
          changes.map(({ label }) => label),
        ),
      });
    return [scenario.rules, scenario.name, laid].filter(Boolean).join(', ');
  }
  const variant = variantFrom(source, ruleSets);
  const { problems, warnings } = checkAlone(variant, ruleSets);
  showWarnings(source.file, warnings);
  if (problems.length > 0) throw refuseFile(source.file, problems);
  return said('variant.sound', { rules: variant.rules });
}

export async function check(
  files: readonly string[],
  options: CheckOptions,
  { out }: Terminal,
): Promise<void> {
  const ruleSets = await loadRuleSets(options.rules);
  const changes = await loadChanges(options, ruleSets);
  await forEachFile(files, async (file) => {
    const what = checkFile(await readSource(file), ruleSets, changes);
    print(out, [[`${file}: `, ['green', said('file.ok')], ` (${what})`]]);
  });
}
