import fc from 'fast-check';
import { createBoard, type Hex, type Terrain } from '../../pathing/index.js';
import { named, type Unnamed } from '../arbitraries/abilities.js';
import { dealer, hexNear } from '../arbitraries/boards.js';
import { sometimes, twisted } from '../arbitraries/common.js';
import { type RuleSketch, ruleSketches } from '../arbitraries/rule-sketches.js';
import { distancesOf } from '../movement/routes.js';
import { grown } from './growth.js';
import { withOwnRules } from './own-rules.js';
import { REACTIONS, type Sketch, sketches } from './sketches.js';
import { TWISTS } from './twists.js';

// Odd names come last, so that shrinking drops them.
const FACTIONS = ['red', 'grey', 'Орда', '__proto__'];

type FactionSketch = Sketch['factions'][number];
type Member = NonNullable<FactionSketch['units'][number]['group']>[number];

/** Those that find a hex, each with its id. */
function placed<T extends { spot: number; abilities?: Unnamed[] }>(
  things: readonly T[],
  prefix: string,
  timings: readonly string[],
  deal: (spot: number) => Hex | undefined,
) {
  return things.flatMap(({ spot, abilities = [], ...rest }, index) => {
    const at = deal(spot);
    const powers = named(
      abilities.filter(({ when, effect }) => timings.includes(when) && effect !== 'teleport'),
    );
    return at ? [{ id: `${prefix}-${index + 1}`, at, ...rest, abilities: powers }] : [];
  });
}

/** stack.order: a hero between minions goes to the bottom. */
function stacked<T extends { kind: string; at?: Hex }>(units: readonly T[]): T[] {
  const firstMinion = units.findIndex(({ kind, at }) => kind === 'minion' && !at);
  const sinks = ({ kind, at }: T, index: number): boolean => kind === 'hero' && !at && index > firstMinion;
  return [...units.filter((unit, index) => !sinks(unit, index)), ...units.filter(sinks)];
}

/** Makes the parts fit each other: whatever has no hex, or no way to its mark, is left out. */
function scenarioOf(sketch: Sketch, rules?: RuleSketch): object {
  const { map } = sketch.board;
  const board = createBoard(map);
  const deal = dealer(board);
  const sides = sketch.factions.map((drawn, index) => ({
    drawn,
    id: FACTIONS[index] ?? '',
    team: FACTIONS[index > 1 ? (drawn.ally ?? index) : index],
    gate: deal(drawn.spot) ?? '',
  }));
  // Units are dealt their hexes before spires and landmarks, which would fill a small map.
  const hexes = sides.map(({ drawn }) =>
    drawn.units.map(({ spot }) => (spot === undefined ? undefined : deal(spot))),
  );
  const spires = sides.map(({ id, drawn }) =>
    placed(drawn.spires ?? [], `${id}-spire`, ['start-of-turn', 'end-of-turn', ...REACTIONS], deal),
  );
  const rifts = (sketch.rifts ?? []).map((spot) => ({ spot, revealed: true, talents: ['riftwalk'] }));
  const sites = (sketch.landmarks ?? []).map((drawn) => ({ ...drawn, attack: drawn.health && drawn.attack }));
  const landmarks = [...placed(rifts, 'rift', [], deal), ...placed(sites, 'site', REACTIONS, deal)];
  const obstacles = [
    ...sides.map(({ gate }) => gate),
    ...[...spires.flat(), ...landmarks].map(({ at }) => at),
  ];

  const factions = sides.map(({ drawn, id, team, gate }, side) => {
    const rivals = sides.filter((other) => other.team !== team);
    const mark = (drawn.mark === undefined ? rivals[0]?.gate : hexNear(board, drawn.mark)) ?? '';

    /** A minion that its terrain cuts off is allowed all terrain. */
    function sheetOf(
      { abilities = [], talents = [], ...stats }: Member,
      name: string,
      from: Hex,
      isHero = false,
    ) {
      const hasWay = (terrain: Terrain = 'path'): boolean =>
        isHero ||
        distancesOf({ kind: 'minion', board, from, mark, move: 0, terrain, obstacles })(from) < Infinity;
      const powers = {
        talents: [...new Set([...talents, ...(sketch.commonTalents ?? [])])],
        abilities: named([...abilities, ...(sketch.common ?? [])]),
      };
      const terrain: Terrain | undefined = hasWay(stats.terrain) ? stats.terrain : 'water';
      return hasWay(terrain) ? [{ id: name, ...stats, ...powers, terrain }] : [];
    }

    const units = drawn.units.flatMap(({ kind, spot: _, wounds, upgrade, group = [], ...stats }, index) => {
      const at = hexes[side]?.[index];
      const name = `${id}-${kind}-${index + 1}`;
      const own =
        kind === 'hero'
          ? { upgrades: upgrade && [upgrade] }
          : { group: group.flatMap((one, depth) => sheetOf(one, `${name}${'bc'[depth]}`, at ?? gate)) };
      const hp = wounds && Math.max(1, stats.health - wounds);
      return sheetOf(stats, name, at ?? gate, kind === 'hero').map((sheet) => ({
        ...sheet,
        kind,
        at,
        hp,
        ...own,
      }));
    });
    return {
      id,
      control: drawn.control,
      team: team === id ? undefined : team,
      gate: { at: gate, health: drawn.health },
      mark: drawn.mark !== undefined || rivals.length > 1 ? mark : undefined,
      units: stacked(units),
      spires: spires[side],
    };
  });
  const { options, roundLimit, spireDie, priorities } = sketch;
  const draft = {
    rules: 'onslaught',
    map,
    options: { ...options, ...sketch.limits, roundLimit },
    spireDie,
    priorities,
    factions,
    landmarks,
  };
  return rules ? withOwnRules(draft, rules) : draft;
}

/** With `ownRules`, half of them have rules of their own. */
export const onslaughtScenarios = (ownRules: boolean): fc.Arbitrary<object> =>
  fc
    .tuple(
      twisted(sketches.map(grown), TWISTS),
      ownRules ? sometimes(ruleSketches, 2) : fc.constant(undefined),
    )
    .map(([sketch, rules]) => scenarioOf(sketch, rules));
