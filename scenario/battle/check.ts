import {
  type AdventurerSheet,
  type BattleScenario,
  type DieSheet,
  diceOf,
  type EnemySheet,
  goalOf,
  type Sheet,
  TRACK_LENGTH,
} from '../../model/battle/scenario.js';
import { tilesOf, tokenTiles } from '../../model/battle/set-up.js';
import { boardOf } from '../../model/game.js';
import { sameJson } from '../../model/json.js';
import { groundAt } from '../../pathing/board.js';
import { stepsBetween } from '../../pathing/range.js';
import { because, wording } from '../cause.js';
import {
  checkHp,
  checkKnown,
  checkOnMap,
  checkPlaces,
  checkUniqueIds,
  checkUnitCount,
  type Found,
  flawIf,
  found,
  repeats,
} from '../checks.js';
import type { Flaw } from '../problem.js';
import { checkRules } from '../rules/check.js';
import type { Dialect } from '../rules/dialect.js';
import { matchWord, quote } from '../words.js';
import { TRACK_WORDS } from './schema.js';
import { idsOf, surveyBattle } from './survey.js';

function checkDie({ path, value: { id, faces } }: Found<DieSheet>): Flaw[] {
  const effects = found(faces, ...path, 'faces').flatMap(({ path: at, value }) =>
    typeof value === 'object' ? [{ path: at, value }] : [],
  );
  return [
    ...flawIf(TRACK_WORDS.includes(id), [...path, 'id'], wording('die.stock', { id })),
    ...effects.flatMap((face) => [
      ...flawIf(face.value.name === 'tenacity', face.path, wording('face.tenacity')),
    ]),
    ...repeats(effects, ({ name }) => name).flatMap(([face, first]) =>
      flawIf(!sameJson(first, face.value), face.path, wording('face.twice', { name: quote(first.name) })),
    ),
  ];
}

function checkDiceAndTrack(
  scenario: BattleScenario,
  { path, value: { dice, track } }: Found<AdventurerSheet>,
  statuses: readonly string[],
): Flaw[] {
  const known = [...new Set(idsOf(diceOf(scenario)))];
  const count = (list: readonly string[], die: string): number =>
    list.filter((other) => other === die).length;
  return [
    ...flawIf(
      track.length > TRACK_LENGTH,
      [...path, 'statuses'],
      wording('track.long', { limit: TRACK_LENGTH }),
    ),
    ...found(dice, ...path, 'dice').flatMap((die) => checkKnown(die.value, known, 'die', die.path)),
    ...found(track, ...path, 'track').flatMap(({ path: at, value: die }, i) => {
      const soFar = count(track.slice(0, i + 1), die);
      const isStatus = statuses.includes(die) && !known.includes(die);
      return [
        ...checkKnown(die, [...new Set([...known, ...TRACK_WORDS, ...statuses])], 'die', at),
        ...flawIf(known.includes(die) && soFar > count(dice, die), at, wording('track.dice', { die })),
        ...flawIf(isStatus && soFar > 1, at, wording('track.twice', { die })),
      ];
    }),
  ];
}

/** An adventurer's statuses lie on its track among its dice. */
function checkStatusNames(scenario: BattleScenario): Flaw[] {
  const dice = idsOf(diceOf(scenario));
  return Object.keys(scenario.statuses ?? {})
    .filter((name) => matchWord(name, dice))
    .map((name) => ({
      path: ['statuses', name],
      at: 'key',
      ...because('status.is-die', { name: quote(name) }),
    }));
}

function checkMark(scenario: BattleScenario, { path, value: { at, mark } }: Found<EnemySheet>): Flaw[] {
  const board = boardOf({ scenario });
  const isOnMap = (hex?: string): hex is string => hex !== undefined && groundAt(board, hex) !== undefined;
  const isCutOff = isOnMap(at) && isOnMap(mark) && stepsBetween(board, at, mark) === Infinity;
  return [
    ...checkOnMap(board, mark, [...path, 'mark']),
    ...flawIf(isCutOff, [...path, 'mark'], wording('mark.no-way', { at, mark })),
  ];
}

function checkTiles(scenario: BattleScenario, placed: readonly Sheet[]): Flaw[] {
  const board = boardOf({ scenario });
  const tiles = tilesOf(board);
  if (tiles.length === 0) return [];
  const { entrance, adventurers, tokens = [] } = scenario;
  const free = board.hexes.filter(
    (hex) => groundAt(board, hex) === entrance && !placed.some(({ at }) => at === hex),
  );
  const homeless = found(adventurers, 'adventurers').filter(({ value }) => value.at === undefined);
  const { survey, uncover } = goalOf(scenario);
  const needed = survey ?? uncover ?? 0;
  const laid = tokenTiles(scenario).length;
  return [
    ...checkKnown(entrance, tiles, 'tile', ['entrance']),
    ...homeless.slice(tiles.includes(entrance) ? free.length : homeless.length).map(({ path, value }) => ({
      path,
      ...because('entrance.full', { id: quote(value.id) }),
    })),
    ...found(tokens, 'tokens').flatMap(({ path, value }) => checkKnown(value, tiles, 'tile', path)),
    ...repeats(found(tokens, 'tokens'), (name) => name).map(([{ path }]) => ({
      path,
      ...because('token.twice'),
    })),
    ...flawIf(needed > laid, ['objective'], wording('objective.tokens', { needed, laid })),
  ];
}

export function checkBattle(scenario: BattleScenario, dialect: Dialect): Flaw[] {
  const survey = surveyBattle(scenario, dialect);
  const adventurers = found(scenario.adventurers, 'adventurers');
  const enemies = [...found(scenario.enemies, 'enemies'), ...found(scenario.reserves, 'reserves')];
  const sheets = [...adventurers, ...found(scenario.companions, 'companions'), ...enemies];
  const dice = found(scenario.dice, 'dice');
  const face = scenario.options.fatigueAfter + 1;
  return [
    ...checkUnitCount(sheets.length - scenario.reserves.length, ['enemies']),
    ...checkUniqueIds(sheets),
    ...checkPlaces(boardOf({ scenario }), sheets),
    ...checkTiles(
      scenario,
      sheets.map(({ value }) => value),
    ),
    ...checkKnown(scenario.firstPlayer, idsOf(scenario.adventurers), 'adventurer', ['firstPlayer']),
    ...found(goalOf(scenario).eliminate ?? [], 'objective', 'eliminate').flatMap(({ path, value }) =>
      checkKnown(value, idsOf([...scenario.enemies, ...scenario.reserves]), 'enemy', path),
    ),
    ...flawIf(scenario.counter > face, ['counter'], wording('counter.over', { face })),
    ...checkUniqueIds(dice),
    ...dice.flatMap((die) => checkDie(die)),
    ...sheets.flatMap(checkHp),
    ...checkRules(survey),
    ...checkStatusNames(scenario),
    ...adventurers.flatMap((sheet) => checkDiceAndTrack(scenario, sheet, survey.statuses)),
    ...enemies.flatMap((sheet) => checkMark(scenario, sheet)),
  ];
}
