import type { Fact } from '../../model/journal.js';
import type { Piece } from '../../model/scene.js';
import type { RuleSet } from '../../play/rule-set.js';
import type { PlayedGame } from './play-game.js';
import { type ByName, count } from './tables.js';
import type { GameCount, Totals, UnitTotals } from './totals.js';

function hexCounts(start: readonly Piece[], journal: readonly Fact[]): Totals['hexes'] {
  const places = new Map(start.map(({ id, at }) => [id, at]));
  const [entered, damage, defeats] = [new Map(), new Map(), new Map()];
  for (const { type, unit, path, to, at, amount } of journal) {
    if (unit === undefined) continue;
    if (type === 'damaged') count(damage, at ?? places.get(unit), amount);
    else if (type === 'defeated') count(defeats, at ?? places.get(unit));
    else {
      const arrival = to ?? (type === 'deployed' ? at : undefined);
      for (const hex of path ?? (arrival === undefined ? [] : [arrival])) {
        count(entered, hex);
        places.set(unit, hex);
      }
    }
  }
  return {
    entered: Object.fromEntries(entered),
    damage: Object.fromEntries(damage),
    defeats: Object.fromEntries(defeats),
  };
}

function unitCounts(pieces: readonly Piece[], journal: readonly Fact[]): ByName<UnitTotals> {
  const [dealt, taken, defeats] = [new Map(), new Map(), new Map()];
  // A gate falls with no `defeated` entry.
  for (const { id, hp } of pieces) if (hp === 0) count(defeats, id);
  for (const { type, unit, by, amount } of journal) {
    if (type === 'defeated') count(defeats, unit);
    if (type !== 'damaged') continue;
    count(taken, unit, amount);
    if (typeof by === 'string') count(dealt, by, amount);
  }
  return Object.fromEntries(
    pieces
      .filter(({ side, health }) => side !== null || health !== undefined)
      .map(({ id, side, kind }) => [
        id,
        {
          side,
          kind,
          games: 1,
          survived: Number(!defeats.has(id)),
          dealt: dealt.get(id) ?? 0,
          taken: taken.get(id) ?? 0,
        },
      ]),
  );
}

function ruleCounts(journal: readonly Fact[]): Totals['rules'] {
  const cited = new Map<string, number>();
  for (const { rule } of journal) count(cited, rule);
  return Object.fromEntries([...cited].map(([rule, times]) => [rule, { times, games: 1 }]));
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

/** One game's totals, read from its journal and from the scenes at its start and end. */
export function tally(
  ruleSet: RuleSet,
  seed: number,
  { first, last, journal, decisions }: PlayedGame,
): Totals {
  const [start, end] = [ruleSet.scene(first).pieces, ruleSet.scene(last).pieces];
  const once = (name: string | number | null | undefined): ByName<GameCount> =>
    name === null || name === undefined ? {} : { [name]: { games: 1, seed } };
  // An ability can bring the fatigue face up after a round has begun, so every entry that tells of it counts.
  const rounds = journal.filter(({ fatigue }) => fatigue !== undefined);
  return {
    runs: 1,
    decisions,
    outcomes: once(last.outcome),
    winners: once(journal.findLast(({ type }) => type === 'ended')?.winner),
    lengths: once(last.round),
    fatigued: rounds.length === 0 ? null : Number(rounds.some(({ fatigue }) => fatigue)),
    units: unitCounts([...start, ...end], journal),
    rules: ruleCounts(journal),
    hexes: hexCounts(start, journal),
    closest: { seed, left: healthLeft(end) },
    crashed: 0,
    crashes: [],
  };
}
