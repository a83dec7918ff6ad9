// The map, the pieces, the dice and the step costs.
import type { Ability } from '../../model/ability.js';
import { boardOf, type Scenario } from '../../model/game.js';
import { isList, isObject, own } from '../../model/json.js';
import type { Scene } from '../../model/scene.js';
import { groundAt, TERRAIN_WORDS } from '../../pathing/board.js';
import type { PieceSheet, Roster } from '../../play/readings/parts.js';
import { say } from '../../play/tell.js';
import { type Block, rulesBlock } from './document.js';
import type { Edition } from './edition.js';
import { powersCell, statusesCell } from './powers.js';
import { capitalised, type Words } from './words.js';

function isAbility(value: unknown): value is Ability {
  return isObject(value) && [value.name, value.when, value.effect].every((part) => typeof part === 'string');
}

/** By the id of whatever has them, anywhere in a scenario. */
function abilitiesIn(value: unknown): [string, Ability[]][] {
  if (isList(value)) return value.flatMap(abilitiesIn);
  if (!isObject(value)) return [];
  const { id, abilities } = value;
  const within = Object.values(value).flatMap(abilitiesIn);
  return typeof id === 'string' && isList(abilities)
    ? [[id, abilities.filter(isAbility)], ...within]
    : within;
}

/** A rule set without readings shows its pieces in its scene, and nowhere else. */
export function rostersOf(words: Words, scenario: Scenario, { pieces }: Scene): Roster[] {
  if (words.ruleSet.readings) return words.ruleSet.readings.rosters(scenario, words);
  const abilities = new Map(abilitiesIn(scenario));
  const sheets = pieces.map(({ id, kind, side, at, hp, health, stats, tags = [], rows = [] }): PieceSheet => {
    const isFaceDown = tags.includes('face-down');
    const remarks = rows.map(
      ({ name, items }) => `${words.word(name)}: ${items.map((one) => words.word(one)).join(', ')}`,
    );
    return {
      id,
      at: at ?? undefined,
      skills: [],
      statuses: [],
      abilities: abilities.get(id) ?? [],
      isFaceDown,
      cells: {
        side: side ? words.own(side) : undefined,
        kind: words.word(kind),
        health:
          hp === health || hp === undefined || health === undefined
            ? (hp ?? health)
            : words.say('hurt', { hp, health }),
        ...stats,
        notes: [...tags.map((tag) => words.word(tag)), ...remarks].join('; '),
      },
    };
  });
  return [{ title: words.say('table.pieces'), sheets }];
}

/** A column in which no piece has anything is left out. */
export function sheetTable(edition: Edition, sheets: readonly PieceSheet[]): Block {
  const rows = sheets.map((sheet): PieceSheet['cells'] => {
    const { notes, ...cells } = sheet.cells;
    const powers = powersCell(edition, sheet);
    return {
      id: edition.words.own(sheet.id),
      at: sheet.at,
      ...cells,
      powers,
      statuses: statusesCell(edition, sheet),
      notes,
    };
  });
  const textOf = (row: PieceSheet['cells'], key: string): string => String(own(row, key) ?? '');
  const last = ['powers', 'statuses', 'notes'];
  const first = rows.flatMap(Object.keys).filter((key) => !last.includes(key));
  const keys = [...new Set([...first, ...last])].filter((key) => rows.some((row) => textOf(row, key)));
  return {
    type: 'table',
    head: keys.map((key) => edition.words.column(key)),
    rows: rows.map((row) => keys.map((key) => textOf(row, key))),
  };
}

/** Its name could give its face away. */
function backOf(words: Words, sheet: PieceSheet): PieceSheet {
  if (!sheet.isFaceDown) return sheet;
  return { id: words.say('faceDown'), at: sheet.at, cells: {}, skills: [], statuses: [], abilities: [] };
}

function groundName({ words }: Edition, scene: Scene, word: string): string {
  const terrain = scene.ground === 'terrain' ? own(TERRAIN_WORDS, word) : undefined;
  return terrain ? words.word(terrain) : words.own(word);
}

function mapBlocks(edition: Edition, scene: Scene): Block[] {
  const { words, scenario } = edition;
  const board = boardOf({ scenario });
  const names = new Map(
    scene.pieces.map(({ id, side, kind, at, tags }) => {
      const ofSide =
        id === `${side}.${kind}` &&
        say(words.ruleSet, { keys: [`name.${kind}`], values: { owner: side } }, words.language);
      return [at, tags?.includes('face-down') ? '?' : ofSide || words.own(id)];
    }),
  );
  const hexes = board.hexes.map((hex) => ({
    hex,
    ground: groundName(edition, scene, groundAt(board, hex) ?? ''),
    ...(names.has(hex) && { piece: names.get(hex) }),
  }));
  const { markers = [] } = scene;
  const marked = [...new Set(markers.map(({ name }) => name))].map((name) =>
    words.say('marker', {
      name: capitalised(words.word(name)),
      hexes: markers.filter((marker) => marker.name === name).map(({ at }) => at),
    }),
  );
  return [
    { type: 'map', hexes },
    { type: 'text', text: [words.say('map'), ...marked].join(' ') },
  ];
}

function titledTable(words: Words, title: string, columns: readonly string[], rows: string[][]): Block[] {
  if (rows.length === 0) return [];
  return [
    { type: 'heading', text: words.say(`table.${title}`) },
    { type: 'table', head: columns.map((key) => words.column(key)), rows },
  ];
}

export function setUpBlocks(edition: Edition, scene: Scene, rosters: readonly Roster[]): Block[] {
  const { words, scenario, reading, dice } = edition;
  const costs = Object.entries((reading && scenario.stepCosts) ?? {}).map(([word, cost]) => [
    groundName(edition, scene, word),
    String(cost),
  ]);
  const pieces = rosters.flatMap(({ title, text, sheets }): Block[] =>
    sheets.length === 0 && !text
      ? []
      : [
          { type: 'heading', text: capitalised(title) },
          ...(text ? [{ type: 'text', text } as const] : []),
          ...(sheets.length > 0
            ? [
                sheetTable(
                  edition,
                  sheets.map((sheet) => backOf(words, sheet)),
                ),
              ]
            : []),
        ],
  );
  return [
    ...mapBlocks(edition, scene),
    ...rulesBlock(edition.rules(reading?.setUp ?? {})),
    ...pieces,
    ...titledTable(
      words,
      'dice',
      ['die', 'faces', 'use'],
      dice.map(({ name, faces, use }) => [name, faces.join(', '), use]),
    ),
    ...titledTable(
      words,
      'costs',
      ['ground', 'cost'],
      costs.length > 0 ? [...costs, [words.say('otherGround'), '1']] : [],
    ),
  ];
}
