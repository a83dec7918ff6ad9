import type { Fact } from '../../model/journal.js';
import type { Piece } from '../../model/scene.js';
import type { RuleSet } from '../../play/rule-set.js';
import { teamsIn } from '../../play/sides.js';
import { verdictOf } from '../../play/verdict.js';
import type { PlayedGame } from './play-game.js';
import { type ByName, byName, count } from './tables.js';
import type { GameCount, SideTotals, Totals, UnitTotals } from './totals.js';

const NOWHERE: readonly string[] = [];

function countsFor(start: readonly Piece[]) {
  const counts = (): Map<string, number> => new Map();
  return {
    places: new Map(start.map(({ id, at }) => [id, at])),
    hexes: { entered: counts(), damage: counts(), defeats: counts() },
    units: { dealt: counts(), taken: counts(), defeats: counts() },
    rules: counts(),
  };
}

type Counts = ReturnType<typeof countsFor>;

/** Entries have many shapes, which makes a field slow to read, so none is read before it is needed. */
function countEntry({ places, hexes, units, rules }: Counts, fact: Fact): void {
  const { type, rule, unit } = fact;
  count(rules, rule);
  if (type === 'damaged' && typeof fact.by === 'string') count(units.dealt, fact.by, fact.amount);
  if (unit === undefined) return;
  if (type === 'damaged') {
    count(units.taken, unit, fact.amount);
    count(hexes.damage, fact.at ?? places.get(unit), fact.amount);
  } else if (type === 'defeated') {
    count(units.defeats, unit);
    count(hexes.defeats, fact.at ?? places.get(unit));
  } else {
    const arrival = fact.to ?? (type === 'deployed' ? fact.at : undefined);
    for (const hex of fact.path ?? (arrival === undefined ? NOWHERE : [arrival])) {
      count(hexes.entered, hex);
      places.set(unit, hex);
    }
  }
}

function unitCounts(
  pieces: readonly Piece[],
  { dealt, taken, defeats }: Counts['units'],
): ByName<UnitTotals> {
  // A gate falls with no `defeated` entry.
  for (const { id, hp } of pieces) if (hp === 0) count(defeats, id);
  const totals = new Map<string, UnitTotals>();
  for (const { id, side, kind, health } of pieces) {
    if (side === null && health === undefined) continue;
    const survived = Number(!defeats.has(id));
    totals.set(id, { side, kind, games: 1, survived, dealt: dealt.get(id) ?? 0, taken: taken.get(id) ?? 0 });
  }
  return byName(totals, (unit) => unit);
}

/** The share of its health that the side which came off best has left. */
function healthLeft(pieces: readonly Piece[]): number {
  const [left, whole] = [new Map<string, number>(), new Map<string, number>()];
  for (const { side, hp = 0, health = 0 } of pieces) {
    count(left, side, hp);
    count(whole, side, health);
  }
  return [...left].reduce((most, [side, hp]) => Math.max(most, hp / (whole.get(side) || 1)), 0);
}

function sideCounts(
  ruleSet: RuleSet,
  { first, last, decidedBy }: PlayedGame,
  winner?: string,
): ByName<SideTotals> {
  const players = new Map(teamsIn(ruleSet, first).flatMap((team) => team.map((side) => [side, side])));
  return byName(players, (side) => {
    const verdict = verdictOf(ruleSet, { game: last, winner }, side);
    return {
      won: Number(verdict === 'won'),
      lost: Number(verdict === 'lost'),
      decisions: decidedBy.get(side) ?? 0,
    };
  });
}

/** One game's totals, read from its journal and from the scenes at its start and end. */
export function tally(ruleSet: RuleSet, seed: number, played: PlayedGame): Totals {
  const { first, last, journal, decisions } = played;
  const winner = journal.findLast(({ type }) => type === 'ended')?.winner;
  const [start, end] = [ruleSet.scene(first).pieces, ruleSet.scene(last).pieces];
  const counts = countsFor(start);
  for (const fact of journal) countEntry(counts, fact);
  const { entered, damage, defeats } = counts.hexes;
  const once = (name: string | number | null | undefined): ByName<GameCount> =>
    name === null || name === undefined ? {} : { [name]: { games: 1, seed } };
  // An ability can bring the fatigue face up after a round has begun, so every entry that tells of it counts.
  const rounds = journal.filter(({ fatigue }) => fatigue !== undefined);
  return {
    runs: 1,
    decisions,
    outcomes: once(last.outcome),
    winners: once(winner),
    sides: sideCounts(ruleSet, played, winner),
    lengths: once(last.round),
    fatigued: rounds.length === 0 ? null : Number(rounds.some(({ fatigue }) => fatigue)),
    units: unitCounts([...start, ...end], counts.units),
    rules: byName(counts.rules, (times) => ({ times, games: 1 })),
    hexes: {
      entered: byName(entered, Number),
      damage: byName(damage, Number),
      defeats: byName(defeats, Number),
    },
    closest: { seed, left: healthLeft(end) },
    crashed: 0,
    crashes: [],
  };
}
