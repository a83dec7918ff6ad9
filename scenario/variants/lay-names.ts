import { isObject } from '../../model/json.js';
import { writtenIn } from '../names.js';
import { partAt, withPart } from './written.js';

/** The scenario's data with a variant's names added, but for those of the variant's own title and description. */
export function layNames(scenario: unknown, variant: unknown, rules: readonly unknown[]): unknown {
  const names = partAt(variant, ['names']);
  if (!isObject(names)) return scenario;
  const inRules = writtenIn(rules);
  const inHeader = writtenIn([partAt(variant, ['name']), partAt(variant, ['description'])]);
  const isWanted = (key: string): boolean => inRules.has(key) || !inHeader.has(key);
  let data = scenario;
  for (const [code, texts] of Object.entries(names)) {
    for (const [key, text] of isObject(texts) ? Object.entries(texts) : [])
      if (isWanted(key.toLowerCase())) data = withPart(data, ['names', code, key], text);
  }
  return data;
}
