import type { Scenario } from '../../model/game.js';
import type { PieceSheet } from '../../play/readings/parts.js';
import type { RuleSet } from '../../play/rule-set.js';
import {
  type Block,
  entriesIn,
  type RulebookDocument,
  rulesBlock,
  SECTIONS,
  type SectionId,
} from './document.js';
import { Edition } from './edition.js';
import { chapterBlocks, endingBlocks, flowBlocks } from './flow.js';
import { openEdition } from './open-edition.js';
import { optionBlocks } from './options.js';
import { abilityEntries, houseRuleEntries, skillEntries, statusEntries } from './powers.js';
import { rulingBlocks } from './rulings.js';
import { setUpBlocks, sheetTable } from './set-up.js';

export interface RulebookOptions {
  /** Default `en`. */
  readonly language?: string;
}

/** The sections that a piece can add to. */
function piecesBring(edition: Edition) {
  return {
    skills: rulesBlock(skillEntries(edition)),
    statuses: rulesBlock(statusEntries(edition)),
    abilities: rulesBlock(abilityEntries(edition)),
    rules: chapterBlocks(edition),
  };
}

/** The faces, with every rule that only they bring into the game: printed among the rest, it would give them away. */
function faceDownBlocks(open: Edition, hidden: readonly PieceSheet[]): Block[] {
  if (hidden.length === 0) return [];
  const whole = new Edition(open.words, open.scenario, [...open.sheets, ...hidden]);
  const entriesOf = (edition: Edition) => entriesIn(Object.values(piecesBring(edition)).flat());
  const known = new Set(entriesOf(open).map((entry) => JSON.stringify(entry)));
  return [
    { type: 'text', text: open.words.say('faces') },
    sheetTable(whole, hidden),
    ...rulesBlock(entriesOf(whole).filter((entry) => !known.has(JSON.stringify(entry)))),
  ];
}

/** The rules of a scenario as they are played, as a document for `rulebookMarkdown` or `rulebookHtml`. */
export function rulebook(
  ruleSet: RuleSet,
  scenario: Scenario,
  options: RulebookOptions = {},
): RulebookDocument {
  const { playing, machine, words, scene, rosters, sheets, edition } = openEdition(
    ruleSet,
    scenario,
    options.language ?? 'en',
  );
  const contents: Record<SectionId, Block[]> = {
    'set-up': setUpBlocks(edition, scene, rosters),
    flow: flowBlocks(edition),
    endings: endingBlocks(edition),
    'house-rules': rulesBlock(houseRuleEntries(edition)),
    ...piecesBring(edition),
    options: optionBlocks(words, scenario, edition.reading?.options),
    rulings: rulingBlocks(words, scenario),
    'face-down': faceDownBlocks(
      edition,
      sheets.filter(({ isFaceDown }) => isFaceDown),
    ),
  };
  const sections = SECTIONS.filter((id) => contents[id].length > 0).map((id) => ({
    id,
    title: words.say(`section.${id}`),
    blocks: contents[id],
  }));
  const entries = entriesIn(sections.flatMap(({ blocks }) => blocks));
  const preface = [
    words.say('subtitle', { game: words.word(playing.id) }),
    playing.readings && words.say('precedence'),
    entries.some(({ note }) => note) && words.say('smallPrint'),
    machine.provided.length > 0 && words.say('provided'),
  ];
  return {
    title: words.own(scenario.name ?? words.say('untitled')),
    language: words.language,
    rules: playing.id,
    preface: preface.filter((line) => typeof line === 'string'),
    houseMark: words.say('house'),
    sections,
  };
}
