import fc from 'fast-check';
import { ALWAYS } from '../../model/ability.js';
import { LIGHT_FATIGUE, STATUSES, TRACK_LENGTH } from '../../model/battle/scenario.js';
import { createBoard, groundAt } from '../../pathing/index.js';
import { named, type Unnamed } from '../arbitraries/abilities.js';
import { dealer, hexNear } from '../arbitraries/boards.js';
import { flag, nth, sometimes, twisted } from '../arbitraries/common.js';
import { type RuleSketch, ruleSketches } from '../arbitraries/rule-sketches.js';
import { idsOf } from '../reading.js';
import { grown } from './growth.js';
import { battleRulesOf } from './house-rules.js';
import { ARRIVALS, NAMES, type Sketch, sketches } from './sketches.js';
import { TWISTS } from './twists.js';

type UnitSketch = Pick<Sketch['first'], 'abilities' | 'skills' | 'spot' | 'health' | 'wounds'>;

interface Sheet {
  readonly abilities: readonly object[];
  readonly skills: readonly string[];
  readonly statuses?: readonly string[];
  readonly track?: readonly string[];
}

function objectiveOf({ goal, target }: Sketch, enemies: readonly string[], tiles: number): unknown {
  if (goal === 'survive') return { survive: 8 - target };
  if (goal === 'survey' || goal === 'uncover') return { [goal]: 1 + (target % tiles) };
  return goal === 'eliminate' && enemies.length > 0 ? { eliminate: [nth(enemies, target)] } : 'conquer';
}

const houses = fc.record({ endsByTurn: flag(4), rules: ruleSketches });
type House = { readonly endsByTurn?: true; readonly rules: RuleSketch };

/** Makes the parts fit each other: whatever has no hex, or names what is not there, is left out. */
function scenarioOf(sketch: Sketch, house?: House): object {
  const { map, places } = sketch.board;
  const { fatigueAfter, roundLimit, counter, reserves = [] } = sketch;
  const board = createBoard(map);
  const deal = dealer(board);

  function sheetOf<T extends UnitSketch>(drawn: T, id: string | undefined, cost?: number) {
    const { spot: place, wounds, abilities = [], skills = [], ...stats } = drawn;
    const isAdventurer = 'stamina' in drawn;
    const fits = ({ effect, when }: Unnamed): boolean =>
      (reserves.length > 0 || !ARRIVALS.includes(effect)) && (isAdventurer || when !== 'action');
    const all: Unnamed[] = [...abilities, ...(sketch.common ?? [])];
    const unit = nth(NAMES.reserves.slice(0, reserves.length), place);
    return {
      id: id ?? '',
      ...stats,
      hp: wounds && Math.max(1, drawn.health - wounds),
      skills: skills.filter((skill) => reserves.length > 0 || !skill.startsWith('rally')),
      abilities: named(all.filter(fits)).map((one) => ({
        ...one,
        cost: one.when === ALWAYS ? undefined : cost,
        unit: ARRIVALS.includes(one.effect) ? unit : undefined,
      })),
    };
  }
  const enemyOf = (drawn: Sketch['enemies'][number], id: string | undefined) => ({
    ...sheetOf(drawn, id),
    mark: drawn.mark === undefined ? undefined : hexNear(board, drawn.mark),
  });

  const lead = deal(sketch.first.spot);
  const entrance = groundAt(board, lead ?? '');
  const enemies = sketch.enemies.flatMap((drawn, index) => {
    const at = deal(drawn.spot);
    return at ? [{ ...enemyOf(drawn, NAMES.enemies[index]), at }] : [];
  });
  const adventurers = [sketch.first, ...(sketch.others ?? [])].flatMap(
    ({ deploys, cost, track = [], ...drawn }, index) => {
      const hex = index === 0 ? lead : deal(drawn.spot);
      if (!hex) return [];
      // One that deploys keeps its hex of the entrance free.
      const at = deploys && groundAt(board, hex) === entrance ? undefined : hex;
      const dice = track.map((die, place) =>
        STATUSES.some((status) => status === die) && track.indexOf(die) < place ? LIGHT_FATIGUE : die,
      );
      return [{ ...sheetOf(drawn, NAMES.adventurers[index], cost), at, track: dice }];
    },
  );
  const companions = (sketch.companions ?? []).map(({ deploys, ...drawn }, index) => ({
    ...sheetOf(drawn, NAMES.companions[index]),
    at: deploys ? undefined : deal(drawn.spot),
  }));
  const reserve = reserves.length > 0 ? NAMES.reserves[0] : undefined;
  const own =
    house && battleRulesOf(house.rules, board, idsOf([...adventurers, ...enemies, ...companions]), reserve);
  // The first adventurer and the first enemy come first, since they are the last that shrinking takes away.
  const withTraits = <T extends Sheet>(sheets: readonly T[], kind: string, seats: readonly number[]) =>
    sheets.map((sheet, index) => {
      const traits = own?.traitsOf(seats[index] ?? -1, kind);
      if (!traits) return sheet;
      const { abilities, skills: drawn, statuses, ...rest } = traits;
      const skills = drawn.filter(
        (skill) =>
          kind === 'adventurer' || !own?.skills?.[skill]?.abilities?.some(({ when }) => when === 'action'),
      );
      const held = [...(sheet.statuses ?? []), ...statuses].filter(
        (status) => !sheet.track?.includes(status),
      );
      const nameOf = (skill: string): string | undefined => skill.split(' ')[0];
      return {
        ...sheet,
        ...rest,
        abilities: [...sheet.abilities, ...abilities],
        skills: [...sheet.skills, ...skills.filter((one) => !sheet.skills.map(nameOf).includes(nameOf(one)))],
        statuses: [...new Set(held)].slice(0, TRACK_LENGTH - (sheet.track?.length ?? 0)),
      };
    });
  return {
    rules: 'battle',
    ...own?.keys,
    skills: own?.skills,
    map,
    options: {
      fatigueAfter,
      roundLimit,
      turnLimit: sketch.turnLimit,
      ...sketch.limits,
      ...sketch.readings,
      endCheck: house?.endsByTurn && 'turn',
    },
    entrance,
    objective: objectiveOf(sketch, idsOf(enemies), new Set(places.map((hex) => groundAt(board, hex))).size),
    firstPlayer: (sketch.firstPlayer && nth(idsOf(adventurers), sketch.firstPlayer)) || undefined,
    counter: counter && Math.min(counter, (fatigueAfter ?? 5) + 1),
    dice: adventurers.some(({ dice }) => dice.includes('charm')) ? [{ id: 'charm', ...sketch.charm }] : [],
    enemyDie: sketch.enemyDie,
    adventurers: withTraits(adventurers, 'adventurer', [0, 4]),
    companions: withTraits(companions, 'companion', [2]),
    enemies: withTraits(enemies, 'enemy', [1, 3, 5]),
    reserves: withTraits(
      reserves.map((drawn, index) => enemyOf(drawn, NAMES.reserves[index])),
      'enemy',
      [3],
    ),
  };
}

/** With `ownRules`, half of them have rules of their own. */
export const battleScenarios = (ownRules: boolean): fc.Arbitrary<object> =>
  fc
    .tuple(twisted(sketches.map(grown), TWISTS), ownRules ? sometimes(houses, 2) : fc.constant(undefined))
    .map(([sketch, house]) => scenarioOf(sketch, house));
