import { entriesIn } from '../../analysis/rulebook/document.js';
import { rulebookMarkdown } from '../../analysis/rulebook/markdown.js';
import { rulebook } from '../../analysis/rulebook/rulebook.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { readScenario } from '../../scenario/read-scenario.js';

export const HERO = {
  id: 'ada',
  at: 'A1',
  health: 90,
  stamina: 1,
  magicka: 0,
  cooldown: 1,
  dice: ['combat'],
};
export const FOE = { id: 'rat', at: 'C1', level: 1, health: 90, dice: 0 };
export const BATTLE = {
  rules: 'battle',
  map: 'yard yard yard yard',
  entrance: 'yard',
  objective: 'conquer',
  adventurers: [HERO],
  enemies: [FOE],
};

const army = (id, control, gate, spire) => ({
  id,
  control,
  gate: { at: gate },
  units: ['hero', 'minion'].map((kind) => ({ id: `${id}-${kind}`, kind, health: 3, attack: 1, move: 2 })),
  spires: [{ id: `${id}-spire`, at: spire, upgrades: ['attack'] }],
});
export const WAVE = {
  rules: 'onslaught',
  map: '. . . . . .\n . . . . . .',
  factions: [army('red', 'player', 'A1', 'B2'), army('grey', 'ai', 'F1', 'E2')],
  landmarks: [{ id: 'cairn', at: 'C2' }],
};

export function read(draft, ruleSets = STOCK_RULE_SETS) {
  const result = readScenario(typeof draft === 'string' ? draft : JSON.stringify(draft), ruleSets);
  if (!result.ok) throw new Error(result.problems.map(({ path, cause }) => `${path}: ${cause}`).join('\n'));
  return result;
}

export function opened(book) {
  const blocks = (id) =>
    book.sections.filter((one) => (id ?? one.id) === one.id).flatMap((one) => one.blocks);
  const entries = (id = undefined) => entriesIn(blocks(id));
  return {
    book,
    blocks,
    entries,
    titles: (id) => entries(id).map(({ title }) => title),
    rule: (id) => entries().find(({ rule }) => rule === id),
    /** The Markdown of every section but these. */
    without: (...ids) =>
      rulebookMarkdown({ ...book, sections: book.sections.filter(({ id }) => !ids.includes(id)) }),
    text: rulebookMarkdown(book),
  };
}

export function bookOf(draft, language = 'en', ruleSets = STOCK_RULE_SETS) {
  const { ruleSet, scenario } = read(draft, ruleSets);
  return opened(rulebook(ruleSet, scenario, { language }));
}
