import { type EffectSpec, type Kit, splitSkill } from '../../model/ability.js';
import type { Battle } from '../../model/battle/battle.js';
import {
  type AdventurerSheet,
  type BattleScenario,
  type DieSheet,
  diceOf,
  type EnemySheet,
  goalOf,
  type Sheet,
  STATUSES,
} from '../../model/battle/scenario.js';
import { tilesOf, tokenTiles } from '../../model/battle/set-up.js';
import { STOCK_STATUSES } from '../../model/battle/statuses.js';
import { boardOf } from '../../model/game.js';
import { own, sameJson } from '../../model/json.js';
import { groundAt } from '../../pathing/board.js';
import { stepsBetween } from '../../pathing/range.js';
import {
  checkAbilities,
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
import type { Dialect } from '../rules/dialect.js';
import { skillTable } from '../rules/own-names.js';
import { quote } from '../words.js';
import { TRACK_WORDS } from './schema.js';

const TIMINGS_OF = {};
const ARRIVALS = ['bring-in', 'replace'];

const idsOf = (things: readonly { readonly id: string }[]): string[] => things.map(({ id }) => id);

function checkDeed(scenario: BattleScenario, { path, value: { effect, unit } }: Found<EffectSpec>): Flaw[] {
  return [
    ...flawIf(
      ARRIVALS.includes(effect) && unit === undefined,
      path,
      `${effect} needs a unit: one of the reserves`,
    ),
    ...checkKnown(unit, idsOf(scenario.reserves), 'reserve', [...path, 'unit']),
  ];
}

function checkPowers(
  scenario: BattleScenario,
  { path, value }: Found<Sheet>,
  table: Kit<Battle>['skills'],
): Flaw[] {
  const abilities = found(value.abilities, ...path, 'abilities');
  const skills = found(value.skills, ...path, 'skills');
  const isAdventurer = path[0] === 'adventurers';
  const isParty = isAdventurer || path[0] === 'companions';
  return [
    ...checkAbilities(abilities, skills, table, TIMINGS_OF),
    ...abilities.flatMap((one) => [
      ...checkDeed(scenario, one),
      ...flawIf(
        !isAdventurer && one.value.when === 'action',
        [...one.path, 'when'],
        'only adventurers take actions',
      ),
      ...flawIf(
        !isAdventurer && Boolean(one.value.cost),
        [...one.path, 'cost'],
        'only adventurers have tenacity to pay with',
      ),
    ]),
    ...skills.flatMap((one) => {
      const [name, argument] = splitSkill(one.value);
      const named = own(table, name)?.takes === 'unit' ? argument : undefined;
      return [
        ...checkKnown(named, idsOf(scenario.reserves), 'reserve', one.path),
        ...flawIf(
          isParty && (name === 'rush' || name === 'rally'),
          one.path,
          `only enemies can have ${name}`,
        ),
      ];
    }),
  ];
}

function checkDie(scenario: BattleScenario, { path, value: { id, faces } }: Found<DieSheet>): Flaw[] {
  const effects = found(faces, ...path, 'faces').flatMap(({ path: at, value }) =>
    typeof value === 'object' ? [{ path: at, value }] : [],
  );
  return [
    ...flawIf(TRACK_WORDS.includes(id), [...path, 'id'], `${id} is a die of the game's own; pick another id`),
    ...effects.flatMap((face) => [
      ...checkDeed(scenario, face),
      ...flawIf(face.value.name === 'tenacity', face.path, 'give this face a name other than tenacity'),
      ...flawIf(
        ['attacker', 'entrant'].includes(face.value.to ?? ''),
        [...face.path, 'to'],
        'a die has no attacker or entrant',
      ),
    ]),
    ...repeats(effects, ({ name }) => name).flatMap(([face, first]) =>
      flawIf(!sameJson(first, face.value), face.path, `two different faces are called ${quote(first.name)}`),
    ),
  ];
}

function checkDiceAndTrack(
  scenario: BattleScenario,
  { path, value: { dice, track } }: Found<AdventurerSheet>,
): Flaw[] {
  const known = [...new Set(idsOf(diceOf(scenario)))];
  const count = (list: readonly string[], die: string): number =>
    list.filter((other) => other === die).length;
  return [
    ...found(dice, ...path, 'dice').flatMap((die) => checkKnown(die.value, known, 'die', die.path)),
    ...found(track, ...path, 'track').flatMap(({ path: at, value: die }, i) => {
      const soFar = count(track.slice(0, i + 1), die);
      const isStatus = STATUSES.some((status) => status === die);
      return [
        ...checkKnown(
          die,
          [...known, ...TRACK_WORDS, ...Object.keys(STOCK_STATUSES), ...Object.keys(scenario.statuses ?? {})],
          'die',
          at,
        ),
        ...flawIf(
          known.includes(die) && soFar > count(dice, die),
          at,
          `the track holds more ${die} dice than "dice" lists`,
        ),
        ...flawIf(isStatus && soFar > 1, at, `${die} is on the track twice`),
      ];
    }),
  ];
}

function checkMark(scenario: BattleScenario, { path, value: { at, mark } }: Found<EnemySheet>): Flaw[] {
  const board = boardOf({ scenario });
  const isOnMap = (hex?: string): hex is string => hex !== undefined && groundAt(board, hex) !== undefined;
  const isCutOff = isOnMap(at) && isOnMap(mark) && stepsBetween(board, at, mark) === Infinity;
  return [
    ...checkOnMap(board, mark, [...path, 'mark']),
    ...flawIf(isCutOff, [...path, 'mark'], `there is no way from ${at} to the mark ${mark}`),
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
      cause: `the entrance has no free hex left for ${quote(value.id)}`,
    })),
    ...found(tokens, 'tokens').flatMap(({ path, value }) => checkKnown(value, tiles, 'tile', path)),
    ...repeats(found(tokens, 'tokens'), (name) => name).map(([{ path }]) => ({
      path,
      cause: 'a tile holds only one token',
    })),
    ...flawIf(needed > laid, ['objective'], `the objective needs ${needed} tokens, but the map has ${laid}`),
  ];
}

export function checkBattle(scenario: BattleScenario, dialect: Dialect): Flaw[] {
  const table = skillTable(dialect, scenario.skills);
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
    ...flawIf(scenario.counter > face, ['counter'], `the counter stops at ${face}, the fatigue face`),
    ...checkUniqueIds(dice),
    ...dice.flatMap((die) => checkDie(scenario, die)),
    ...sheets.flatMap((sheet) => [...checkHp(sheet), ...checkPowers(scenario, sheet, table)]),
    ...adventurers.flatMap((sheet) => checkDiceAndTrack(scenario, sheet)),
    ...enemies.flatMap((sheet) => checkMark(scenario, sheet)),
  ];
}
