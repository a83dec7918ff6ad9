import { looksLikeRecord } from '../../play/read-record.js';
import type { RuleSet } from '../../play/rule-set.js';
import { readScenario } from '../../scenario/read-scenario.js';
import { scenarioText } from '../../scenario/variants/scenario-text.js';
import { loadScenario } from '../load.js';
import type { VariantOptions } from '../options.js';
import { Failure } from '../terminal.js';
import { readTextFile, type Source } from './serve.js';

/** The page is given the scenario that `--with` and `--set` make of the file. */
export function varied(path: string, ruleSets: readonly RuleSet[], options: VariantOptions): Source {
  return {
    others: options.with ?? [],
    async read() {
      const { name, text } = await readTextFile(path);
      if (looksLikeRecord(text) && !readScenario(text, ruleSets).ok)
        throw new Failure(
          `${path}: this is a record, whose rules are fixed; --with and --set are for a scenario`,
        );
      return { name, text: scenarioText((await loadScenario(path, ruleSets, options)).scenario) };
    },
  };
}
