import { readFileSync } from 'node:fs';
import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { expect, it } from 'vitest';
import { skirmish } from '../../../examples/skirmish/rules.js';
import { completeScenario } from '../../../inspector/page/text/completion.js';
import { wordsIn } from '../../../inspector/page/words/words.js';
import { Desk } from '../../../inspector/page/work/desk.js';
import { STOCK_RULE_SETS } from '../../../rulesets/stock.js';
import { LANE, VIGIL } from './scenarios.js';

const RELIC = readFileSync('examples/skirmish/relic.yaml', 'utf8');

/** `¦` is the cursor. Gives what would be replaced, and what is offered. */
function offered(typed, inPlay = VIGIL) {
  const desk = new Desk([...STOCK_RULE_SETS, skirmish], { samples: [{ name: 'mine.yaml', text: inPlay }] });
  const at = typed.indexOf('¦');
  const state = EditorState.create({ doc: typed.replace('¦', '') });
  const complete = completeScenario(desk, wordsIn('en', desk.getState().work.timeline.ruleSet));
  const result = complete(new CompletionContext(state, at, true));
  return (
    result && { stem: state.sliceDoc(result.from, at), labels: result.options.map(({ label }) => label) }
  );
}

const enemy = (more) => VIGIL.replace('dice: 1 }', `dice: 1, ${more}`);
const rule = (keys) => `${VIGIL}houseRules:\n  - ${keys}`;

it.each([
  ['a key of the file', VIGIL.replace('entrance', 'hou¦\nentrance'), 'hou', 'houseRules', 'objective'],
  ['a key in braces', enemy('def¦ }'), 'def', 'defence', 'health'],
  ['a key in braces that are still open', enemy('¦'), '', 'skills', 'stamina'],
  ['a key of an item on its own lines', rule('name: a\n    wh¦\n    effect: heal'), 'wh', 'when', 'effect'],
  ['the first key of an item', rule('na¦'), 'na', 'name', 'rules'],
  ['a key under a key in capitals', `${VIGIL}Options:\n  ¦\n`, '', 'roundLimit', 'map'],
  ['a rule set', VIGIL.replace('battle', 'o¦'), 'o', 'onslaught', 'name'],
  ['a keyword', enemy('priority: ¦ }'), '', 'weakest', 'true'],
  ['a flag', enemy('quest: t¦ }'), 't', 'true', 'weakest'],
  ['a stock skill', enemy('skills: [rush, ar¦] }'), 'ar', 'arcane', 'name'],
  ['an own skill', `${enemy('skills: [¦] }')}skills: { thorny: { abilities: [] } }`, '', 'thorny', 'text'],
  ['a phase', `${VIGIL}flow:\n  - en¦`, 'en', 'enemies', 'rules'],
  ['an own phase as a timing', `${rule('when: ¦')}\nflow: [{ phase: storm }]`, '', 'storm', 'heal'],
  ['a name in a formula', rule('{ when: end-of-round, if: round > 1 and fat¦ }'), 'fat', 'fatigue', 'other'],
  [
    'a field in a quoted formula',
    enemy(`abilities: [{ when: damaged, if: 'self.h¦' }] }`),
    'h',
    'hp',
    'round',
  ],
  ['a group', rule('{ when: end-of-round, effect: heal, to: ¦ }'), '', 'enemies', 'when'],
  ['a key of the rule set that is typed', `${LANE}tal¦`, 'tal', 'talents', 'enemies'],
  ["a key of a user's rule set", RELIC.replace(/^map:/m, '¦\nmap:'), '', 'description', 'houseRules'],
])('offers %s', (_, typed, stem, wanted, unwanted) => {
  const result = offered(typed);
  expect(result).toEqual({ stem, labels: expect.arrayContaining([wanted]) });
  expect(result.labels).not.toContain(unwanted);
  expect(new Set(result.labels).size).toBe(result.labels.length);
});

it.each([
  ['the map', VIGIL.replace('- - far', '- - f¦')],
  ['a comment', `# na¦\n${VIGIL}`],
  ['a title', VIGIL.replace('The vigil', 'The ¦')],
])('offers nothing in %s', (_, typed) => {
  expect(offered(typed)?.labels ?? []).toEqual([]);
});
