// A wave's pieces and dice, as a rulebook lists them.
import {
  type FactionSheet,
  HERO_CAPACITY,
  type LandmarkSheet,
  type MemberSheet,
  markOf,
  type OnslaughtScenario,
  type Powers,
  type UnitSheet,
  type Upgrade,
} from '../../model/onslaught/scenario.js';
import type { DieInPlay, Phrasing, PieceSheet, Roster } from '../../play/readings/parts.js';
import { healthCell, notesCell } from '../sheets.js';

const powersOf = ({ talents, statuses = [], abilities }: Powers) => ({
  skills: talents,
  statuses,
  abilities,
});

function upgradesRemark(upgrades: readonly Upgrade[], words: Phrasing): string | false {
  return upgrades.length > 0 && words.say('upgrades', { upgrades: upgrades.map((one) => words.word(one)) });
}

function unitSheet(sheet: MemberSheet & Partial<UnitSheet>, place: string, words: Phrasing): PieceSheet {
  const { id, at, kind, attack, move, range, terrain, upgrades = [], capacity = HERO_CAPACITY } = sheet;
  return {
    id,
    at,
    ...powersOf(sheet),
    cells: {
      at: at ?? place,
      kind: words.word(kind),
      health: healthCell(sheet, words),
      attack,
      move,
      range,
      terrain: words.word(terrain),
      notes: notesCell(sheet, words, [
        kind === 'hero' && words.say('capacity', { capacity }),
        upgradesRemark(upgrades, words),
      ]),
    },
  };
}

function factionRoster(scenario: OnslaughtScenario, faction: FactionSheet, words: Phrasing): Roster {
  const { id, control, team, gate, units, spires } = faction;
  const stack = units.filter(({ at }) => at === undefined);
  return {
    title: words.say('faction', { id }),
    text: words.say(`faction.${control}`, {
      team: team !== id && team,
      gate: gate.at,
      health: healthCell(gate, words),
      mark: markOf(scenario, faction),
    }),
    sheets: [
      ...units.flatMap((unit) => [
        unitSheet(unit, words.say('stacked', { place: stack.indexOf(unit) + 1 }), words),
        ...unit.group.map((member, index) =>
          unitSheet(member, words.say('beneath', { id: (unit.group[index - 1] ?? unit).id }), words),
        ),
      ]),
      ...spires.map((spire) => ({
        id: spire.id,
        at: spire.at,
        ...powersOf(spire),
        cells: {
          kind: words.word('spire'),
          notes: notesCell(spire, words, [upgradesRemark(spire.upgrades, words)]),
        },
      })),
    ],
  };
}

function landmarkSheet(sheet: LandmarkSheet, words: Phrasing): PieceSheet {
  const { id, at, revealed, attack, range } = sheet;
  return {
    id,
    at,
    ...powersOf(sheet),
    isFaceDown: !revealed,
    cells: {
      health: healthCell(sheet, words),
      attack,
      range: attack === undefined ? undefined : range,
      notes: notesCell(sheet, words, []),
    },
  };
}

export function onslaughtRosters(scenario: OnslaughtScenario, words: Phrasing): Roster[] {
  return [
    ...scenario.factions.map((faction) => factionRoster(scenario, faction, words)),
    { title: words.word('landmarks'), sheets: scenario.landmarks.map((one) => landmarkSheet(one, words)) },
  ];
}

export function onslaughtDice({ spireDie }: OnslaughtScenario, words: Phrasing): DieInPlay[] {
  return [{ name: words.word('spireDie'), faces: spireDie.map(String), use: words.say('die.spire') }];
}
