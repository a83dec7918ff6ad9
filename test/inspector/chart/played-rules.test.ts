import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseScenario } from '../../../index.js';
import { playedRules } from '../../../inspector/chart/played-rules.js';
import { catalogue } from '../../../play/catalogue.js';
import { LANGUAGES } from '../../../texts/languages.js';
import { LANE, VIGIL } from '../page/scenarios.js';

/** Those that a battle's units can meet. */
const OF_A_BATTLE =
  /^(battle\.|move\.(route|cost|pass|occupied|no-repeat|distance|progress|full|ai-nearest|lateral|displace|triggers)$)/;

function notesOf(text, language) {
  const { ruleSet, scenario } = parseScenario(text);
  const ruleOf = playedRules(ruleSet, scenario, language);
  return Object.fromEntries(
    catalogue(ruleSet).map(({ id }) => [id, `${ruleOf(id).text} ${ruleOf(id).assumed ?? ''}`]),
  );
}

const matching = (notes, pattern) => Object.entries(notes).filter(([, note]) => pattern.test(note));

it.each(readdirSync('scenarios').filter((name) => name.endsWith('.yaml')))(
  'no note of %s is empty, or has a key of the file or an unfilled placeholder',
  (name) => {
    for (const language of LANGUAGES) {
      const text = readFileSync(`scenarios/${name}`, 'utf8');
      const met = /^rules: battle/m.test(text) ? OF_A_BATTLE : /^(onslaught|move)\./;
      const stock = Object.entries(notesOf(text, language)).filter(([id]) => met.test(id));
      expect(matching(Object.fromEntries(stock), /^\s|[`{}]|\?|\b[a-z]+[A-Z][a-z]/)).toEqual([]);
    }
  },
);

it.each(LANGUAGES)('a battle’s notes have no piece of a wave, in %s', (language) => {
  const notes = Object.entries(notesOf(VIGIL, language)).filter(([id]) => OF_A_BATTLE.test(id));
  const ofAWave = /\b(spire|rift|gate|landmark|minion|fortress)|шпил|разлом|ворот|ориентир|миньон/i;
  expect(matching(Object.fromEntries(notes), ofAWave)).toEqual([]);
});

it('gives only the reading that the scenario’s option chooses', () => {
  const chosen = (value) =>
    notesOf(`${LANE}options: { displacement: ${value} }\n`, 'en')['move.displace-duty'];
  expect(chosen('last-resort')).toContain('may take either kind of full move');
  expect(chosen('full-move')).not.toContain('either kind');
});
