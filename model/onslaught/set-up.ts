import { distanceToMark } from '../../pathing/distance.js';
import type { Hex } from '../../pathing/hex.js';
import type { Position } from '../../pathing/mover.js';
import { equip, type Kit } from '../ability.js';
import { copiedBy } from '../copying.js';
import { boardOf, type GameInput, newGame } from '../game.js';
import { ownTraits, withOwnSkills } from '../house-rules.js';
import { must } from '../json.js';
import { WAVE_COPIERS } from './copiers.js';
import {
  backOf,
  type FactionSheet,
  gateId,
  HERO_CAPACITY,
  type LandmarkSheet,
  type MemberSheet,
  markOf,
  type OnslaughtScenario,
  type Powers,
  teamOf,
  type UnitSheet,
} from './scenario.js';
import type { Figure, Wave } from './wave.js';

export type Talents = Kit<Wave>['skills'];

const BLANK: Figure = {
  id: '',
  kind: 'landmark',
  faction: null,
  team: null,
  place: 'map',
  at: null,
  health: 0,
  hp: 0,
  attack: 0,
  range: 1,
  move: 0,
  terrain: 'path',
  capacity: 0,
  upgrades: [],
  talents: [],
  abilities: [],
  beneath: null,
  inactive: false,
  faceDown: false,
  seenBy: [],
  nearest: null,
};

function powers(sheet: Powers, table: Talents): Powers {
  const { skills, abilities } = equip(table, sheet.talents, sheet.abilities);
  const { statuses = [] } = sheet;
  return { talents: skills, abilities, ...ownTraits(sheet), ...(statuses.length > 0 && { statuses }) };
}

/** The table with the scenario's own talents. */
export function talentsIn({ talents }: OnslaughtScenario, table: Talents): Talents {
  return withOwnSkills('onslaught', table, talents);
}

/** A landmark with its face up. */
export function landmarkOf(sheet: LandmarkSheet, table: Talents): Figure {
  const { id, at, health = 0, hp = health, attack = 0, range } = sheet;
  return { ...BLANK, id, at, health, hp, attack, range, ...powers(sheet, table) };
}

/** move.distance as the scenario begins, when every gate, spire and landmark is in the way. */
export function startingDistance(
  scenario: OnslaughtScenario,
  position: Pick<Position, 'from' | 'terrain'> & { readonly mark: Hex },
): number {
  const fixed = [
    ...scenario.factions.flatMap(({ gate, spires }) => [gate, ...spires]),
    ...scenario.landmarks,
  ];
  return distanceToMark({
    board: boardOf({ scenario }),
    move: 0,
    stepCosts: scenario.stepCosts,
    obstacles: fixed.map(({ at }) => at),
    ...position,
  });
}

function figuresOf(scenario: OnslaughtScenario, faction: FactionSheet, table: Talents): Figure[] {
  const owned = { ...BLANK, faction: faction.id, team: teamOf(faction) };
  const mark = must(markOf(scenario, faction), 'a mark');

  function groupOf(top: UnitSheet): Figure[] {
    const from = top.at ?? faction.gate.at;
    const member = (sheet: MemberSheet, below?: MemberSheet): Figure => {
      const { id, kind, health, attack, move, range, terrain } = sheet;
      const nearest = kind === 'minion' ? startingDistance(scenario, { from, mark, terrain }) : null;
      const stats = { id, kind, health, hp: health, attack, move, range, terrain, nearest };
      return { ...owned, ...stats, ...powers(sheet, table), place: 'group', beneath: below?.id ?? null };
    };
    const { at = null, hp = top.health, capacity = top.kind === 'hero' ? HERO_CAPACITY : 0, upgrades } = top;
    return [
      { ...member(top, top.group[0]), place: at === null ? 'stack' : 'map', at, hp, capacity, upgrades },
      ...top.group.map((sheet, i) => member(sheet, top.group[i + 1])),
    ];
  }

  const { at, health, hp = health } = faction.gate;
  return [
    { ...owned, id: gateId(faction), kind: 'gate', at, health, hp },
    ...faction.units.flatMap(groupOf),
    ...faction.spires.map(
      (sheet): Figure => ({ ...owned, ...sheet, kind: 'spire', ...powers(sheet, table) }),
    ),
  ];
}

export function newWave(input: GameInput, stock: Talents): Wave {
  const game = newGame<OnslaughtScenario>('onslaught', input);
  const { scenario } = game;
  const table = talentsIn(scenario, stock);
  return copiedBy<Wave>(WAVE_COPIERS, {
    ...game,
    units: [
      ...scenario.factions.flatMap((faction) => figuresOf(scenario, faction, table)),
      ...scenario.landmarks.map((sheet) =>
        sheet.revealed ? landmarkOf(sheet, table) : { ...landmarkOf(backOf(sheet), table), faceDown: true },
      ),
    ],
    turn: null,
    acting: null,
    beside: [],
    strike: null,
    campfire: null,
    eventfulRound: 0,
  });
}
