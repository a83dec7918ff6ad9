import type { Wording } from '../../formulas/wording.js';
import { boardOf } from '../../model/game.js';
import { own } from '../../model/json.js';
import {
  type FactionSheet,
  gateId,
  markOf,
  type OnslaughtScenario,
  rivalsOf,
  teamOf,
} from '../../model/onslaught/scenario.js';
import { startingDistance } from '../../model/onslaught/set-up.js';
import { groundAt, TERRAIN_WORDS } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';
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
} from '../checks.js';
import { lookAlikeIn } from '../look-alikes.js';
import { mapRows } from '../map-block.js';
import type { Flaw } from '../problem.js';
import { checkRules } from '../rules/check.js';
import type { Dialect } from '../rules/dialect.js';
import { quote } from '../words.js';
import { checkLandmark, checkSpire, checkUnit } from './check-figures.js';
import { isRift, surveyWave } from './survey.js';

function terrainHint(word: string): Wording {
  const words = [...Object.keys(TERRAIN_WORDS), '-'];
  const letter = words.map((meant) => lookAlikeIn(word, meant)).find(Boolean);
  if (letter) return letter;
  if ([...word].every((one) => one === '…' || words.includes(one))) return wording('map.no-spaces');
  const known = Object.entries(TERRAIN_WORDS).map(([mark, terrain]) =>
    wording(`terrain.${terrain}`, { mark }),
  );
  return wording('hint.one-of', { words: [...known, wording('terrain.gap', { mark: '-' })] });
}

function checkTerrain({ map }: OnslaughtScenario): Flaw[] {
  return mapRows(map).flatMap((words, row) =>
    words.flatMap((word, column) =>
      word === '-' || own(TERRAIN_WORDS, word)
        ? []
        : {
            path: ['map', row, column],
            ...because('map.terrain', { word: quote(word), hint: terrainHint(word) }),
          },
    ),
  );
}

/** stack.order */
function checkStack({ path, value }: Found<FactionSheet>): Flaw[] {
  const stack = found(value.units, ...path, 'units').filter((unit) => unit.value.at === undefined);
  const kinds = stack.map((unit) => unit.value.kind);
  return stack.flatMap((unit, i) =>
    flawIf(
      unit.value.kind === 'hero' && kinds.slice(0, i).includes('minion') && kinds.includes('minion', i),
      unit.path,
      wording('stack.hero', { id: quote(unit.value.id) }),
    ),
  );
}

function checkMark(scenario: OnslaughtScenario, { path, value: faction }: Found<FactionSheet>): Flaw[] {
  const board = boardOf({ scenario });
  const isOnMap = (hex: Hex): boolean => groundAt(board, hex) !== undefined;
  const rivals = rivalsOf(scenario, faction).length;
  const mark = markOf(scenario, faction);
  if (mark === undefined) {
    const cause = wording('mark.missing', { id: quote(faction.id), rivals });
    return flawIf(rivals > 1, [...path, 'mark'], cause);
  }
  if (!isOnMap(mark)) return checkOnMap(board, faction.mark, [...path, 'mark']);
  return found(faction.units, ...path, 'units').flatMap((top) => {
    const from = top.value.at ?? faction.gate.at;
    return [top, ...found(top.value.group, ...top.path, 'group')].flatMap(({ path: at, value }) =>
      flawIf(
        value.kind === 'minion' &&
          isOnMap(from) &&
          startingDistance(scenario, { from, mark, terrain: value.terrain }) === Infinity,
        at,
        wording('mark.cut-off', { id: quote(value.id), from, mark, terrain: value.terrain }),
      ),
    );
  });
}

function checkTeams(scenario: OnslaughtScenario): Flaw[] {
  const [first, second] = scenario.factions;
  const isAlone = first && second && first.id !== second.id && rivalsOf(scenario, first).length === 0;
  return flawIf(Boolean(isAlone && first.team !== ''), ['factions'], wording('teams.one'));
}

export function checkOnslaught(scenario: OnslaughtScenario, dialect: Dialect): Flaw[] {
  const factions = found(scenario.factions, 'factions');
  const gates = factions.map(({ path, value }) => ({
    path: [...path, 'gate'],
    value: { ...value.gate, id: gateId(value) },
  }));
  const tops = factions.flatMap(({ path, value }) => found(value.units, ...path, 'units'));
  const units = [...tops, ...tops.flatMap(({ path, value }) => found(value.group, ...path, 'group'))];
  const spires = factions.flatMap(({ path, value }) => found(value.spires, ...path, 'spires'));
  const landmarks = found(scenario.landmarks, 'landmarks');
  const tooMany = checkUnitCount(units.length, ['factions']);
  if (tooMany.length > 0) return tooMany;

  const survey = surveyWave(scenario, dialect);
  const { board } = survey;
  const teams = [...new Set(scenario.factions.map(teamOf))];
  const rifts = landmarks.filter(({ value }) => value.revealed && isRift(survey, value));
  const isOnRift = (hex?: Hex): boolean => rifts.some(({ value }) => value.at === hex);
  const namesakes = checkUniqueIds(factions);
  // Two factions with one id have gates with one id, which would say the same again.
  const namedGates = namesakes.length > 0 ? [] : gates.filter(({ value }) => value.id !== '.gate');
  return [
    ...checkTerrain(scenario),
    ...namesakes,
    ...checkTeams(scenario),
    ...checkUniqueIds([...namedGates, ...units, ...spires, ...landmarks]),
    ...checkPlaces(board, [
      ...gates,
      ...spires,
      ...landmarks,
      ...tops.filter(({ value }) => !isOnRift(value.at)),
    ]),
    ...checkPlaces(
      board,
      tops.filter(({ value }) => isOnRift(value.at)),
    ),
    ...gates.flatMap(checkHp),
    ...factions.flatMap((faction) => [...checkStack(faction), ...checkMark(scenario, faction)]),
    ...tops.flatMap((unit) => checkUnit(unit, survey)),
    ...spires.flatMap(checkSpire),
    ...landmarks.flatMap(checkLandmark),
    ...checkRules(survey),
    ...found(scenario.endings ?? [], 'endings').flatMap(({ path, value }) =>
      checkKnown(value.winner, teams, 'team', [...path, 'winner']),
    ),
  ];
}
