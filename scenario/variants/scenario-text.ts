import { Document, isScalar, isSeq, visit } from 'yaml';
import type { Scenario } from '../../model/game.js';

/** A text that reads as this scenario, for one that has no file: a record's, or one with variants laid over it. */
export function scenarioText(scenario: Scenario): string {
  const document = new Document(scenario, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      // A unit to a line, as people write them.
      node.flow = path.length > 3 || (isSeq(node) && node.items.every(isScalar));
    },
  });
  return document.toString({ lineWidth: 0 });
}
