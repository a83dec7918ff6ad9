// The entry `battlechart/pathing`.
import assert from 'node:assert/strict';
import {
  type AiHero,
  type AiMinion,
  type Board,
  createBoard,
  distancesToMark,
  groundAt,
  type Hero,
  type Hex,
  type Hunter,
  hexName,
  legalMoves,
  type Minion,
  type Move,
  type Mover,
  type Moves,
  neighbours,
  type Occupant,
  type Position,
  parseHex,
  type RouteRefusal,
  stepsBetween,
  straightDistance,
  type Terrain,
  type Walker,
  whyNotEnd,
  whyNotRoute,
} from 'battlechart/pathing';

const board: Board = createBoard('. . . f . . .');
const terrain: Terrain = 'forest';
const units: Occupant[] = [{ at: 'A1', displaceable: false, ownHero: false }];
const mark: Hex = 'F1';
const position: Position = {
  board,
  from: 'B1',
  move: 2,
  terrain,
  units,
  obstacles: ['G1'],
  rifts: [],
  stacked: false,
};

const walker: Walker = { ...position, kind: 'walker' };
const hunter: Hunter = { ...position, kind: 'hunter', range: 1, prey: [{ at: 'G1', rank: 1 }] };
const minion: Minion = { ...position, kind: 'minion', mark, displacement: 'closer' };
const aiMinion: AiMinion = { ...position, kind: 'ai-minion', mark, aiPriority: 'steps' };
const hero: Hero = { ...position, kind: 'hero', gate: 'G1' };
const aiHero: AiHero = { ...position, kind: 'ai-hero', mark, range: 1, targetsFrom: [] };

const ends = (mover: Mover): Hex[] => legalMoves(mover).moves.map(({ to }: Move) => to);
for (const mover of [walker, hero]) assert.deepEqual(ends(mover).sort(), ['C1', 'D1']);
for (const mover of [hunter, minion, aiMinion, aiHero]) assert.deepEqual(ends(mover), ['D1']);

const moves: Moves = legalMoves(minion);
assert(moves.rule && !moves.mayStay);
assert.deepEqual(moves.moves[0]?.path, ['C1', 'D1']);
const short: RouteRefusal | undefined = whyNotRoute(minion, ['C1']);
assert(short?.rule === 'move.full' && short.reason && short.longest === 2);
assert.equal(whyNotRoute(minion, ['C1', 'D1']), undefined);
assert.equal(whyNotEnd(minion, 'C1')?.rule, 'move.full');
assert.equal(distancesToMark(minion).get('B1'), 4);

assert.deepEqual(board.hexes, ['A1', 'B1', 'C1', 'D1', 'E1', 'F1', 'G1']);
assert.equal(groundAt(board, 'D1'), 'f');
assert.deepEqual(neighbours(board, 'B1').toSorted(), ['A1', 'C1']);
assert.equal(stepsBetween(createBoard('. - .\n. . .'), 'A1', 'C1'), 3);
assert.equal(straightDistance('A1', 'C1'), 2);
assert.deepEqual(parseHex('AA3'), { column: 26, row: 2 });
assert.equal(hexName(26, 2), 'AA3');
