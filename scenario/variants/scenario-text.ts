import { stringify } from 'yaml';
import type { Scenario } from '../../model/game.js';

/** A file that reads as this scenario, for one that variants and settings have left without a file. */
export function scenarioText(scenario: Scenario): string {
  return stringify(scenario, { aliasDuplicateObjects: false, blockQuote: 'literal', lineWidth: 0 });
}
