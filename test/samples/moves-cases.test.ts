import { expect, test } from 'vitest';
import { battlechart, scratch } from '../support/command.js';

async function movesOf(scenario, unit = 'it') {
  const file = scratch()('position.json', JSON.stringify(scenario));
  const { code, out, err } = await battlechart('moves', file, '--unit', unit, '--json');
  if (code !== 0) return err.slice(err.indexOf('"')).trim();
  const { mayStay, moves } = JSON.parse(out);
  return [...new Set(moves.map(({ to }) => to).sort()), ...(mayStay ? ['stay'] : [])].join(' ');
}

/** A lane from red's gate on A1 to grey's on H1, and these rows under it. */
function lane(control, rows, units, { foes = [], spires = [], ...keys } = {}) {
  return {
    rules: 'onslaught',
    map: ['. . . . . . . .', ...rows].join('\n'),
    factions: [
      { id: 'red', control, gate: { at: 'A1' }, units },
      { id: 'grey', control: 'ai', gate: { at: 'H1' }, units: foes, spires },
    ],
    ...keys,
  };
}

const unit = (id, at, more) => ({ id, kind: 'minion', at, health: 3, attack: 1, move: 2, ...more });
const it = (at, move = 2, more = {}) => unit('it', at, { move, ...more });
const hero = (at) => unit('hero', at, { kind: 'hero' });
const foe = (at, more = {}) => ({ foes: [unit('foe', at, more)] });
const reading = (displacement) => ({ options: { displacement } });
const WIDE = ['- . . . . . . -'];
const RIFTS = {
  landmarks: ['B2', 'F2'].map((at) => ({ id: at, at, revealed: true, talents: ['riftwalk'] })),
};
const SPIRE = { spires: [{ id: 's', at: 'D1', upgrades: ['attack'] }] };

test.each([
  ['move.player-choice: any full move will do', 'C1 C2 D1', lane('player', WIDE, [it('B1')])],
  ['move.ai-nearest: only the nearest', 'D1', lane('ai', WIDE, [it('B1')])],
  ['move.full: up to the blocker', 'D1', lane('player', [], [it('B1', 3)], foe('E1'))],
  ['move.full: the longer route wins', 'D2', lane('player', ['- - - .'], [it('B1', 3)], foe('E1'))],
  ['move.full: progress outranks steps', 'D1', lane('player', ['. .'], [it('C1')], foe('E1'))],
  ['move.lateral: stay or sidestep', 'B2 stay', lane('ai', ['- .'], [it('B1')], foe('C1'))],
  ['move.distance: round a spire', 'C3', lane('ai', ['- . - .', '- - . .'], [it('C1')], SPIRE)],
  ['move.displace-duty: no other way on', 'D1', lane('player', [], [it('B1'), hero('C1')])],
  ['move.displace-duty: no other full move', 'D1', lane('player', [], [it('B1'), hero('D1')])],
  [
    'last-resort: it may stop short',
    'C1 D1',
    lane('player', [], [it('B1'), hero('D1')], reading('last-resort')),
  ],
  ['move.displace-duty: nearer than going round', 'D1', lane('player', WIDE, [it('B1'), hero('C1')])],
  [
    'full-move: any full move',
    'C1 C2 D1',
    lane('player', WIDE, [it('B1'), hero('C1')], reading('full-move')),
  ],
  ['move.displace-duty: nothing to gain', 'C1 C2 D1', lane('player', WIDE, [it('B1'), hero('C2')])],
  ['move.displace: through a flyer', 'D1', lane('ai', [], [it('B1')], foe('C1', { talents: ['flying'] }))],
  ['move.occupied: behind a friend', 'stay', lane('ai', [], [it('B1'), unit('mate', 'C1')])],
  [
    'move.ai-hero: until the mark is in range',
    'E1',
    lane('ai', [], [it('C1', 4, { kind: 'hero', range: 3 })]),
  ],
  [
    'move.ai-hero: until it has a target',
    'C2 D1',
    lane('ai', WIDE, [it('B1', 4, { kind: 'hero', range: 2 })], foe('E2')),
  ],
  [
    'move.hero-deploys: no staying',
    'B1 C1',
    lane('player', [], [it(undefined, 2, { kind: 'hero' }), unit('pike')]),
  ],
  ['move.rift-ai: a jump that gains', 'G1 G2', lane('ai', WIDE, [it('B1')], RIFTS)],
  ['move.rift-ai: never onto the far rift', 'C1', lane('ai', WIDE, [it('B1', 1)], RIFTS)],
  ['stack.order: as if it were on top', 'B1', lane('player', [], [unit('pike'), it(undefined, 1)])],
  [
    'stack.groups: as its top minion',
    'E1',
    lane('player', [], [unit('top', 'C1', { group: [it(undefined, 1)] })]),
  ],
])('%s', async (_, ends, scenario) => {
  expect(await movesOf(scenario)).toBe(ends);
});

test('a spire has no move', async () => {
  expect(await movesOf(lane('ai', [], [], SPIRE), 's')).toContain('s is not a hero or a minion');
});

/** The party is given as hexes with HP, and `it` is the first enemy. */
function field(map, party, ...enemies) {
  const stats = { health: 6, stamina: 2, magicka: 2, cooldown: 2, dice: ['combat'] };
  return {
    rules: 'battle',
    map,
    entrance: 'e',
    objective: 'conquer',
    adventurers: Object.entries(party).map(([at, hp]) => ({ id: at, at, hp, ...stats })),
    enemies: enemies.map((enemy, i) => ({ id: i ? 'mate' : 'it', level: 1, health: 3, dice: 1, ...enemy })),
  };
}

const HALL = 'e e e a a a';

test.each([
  ['enemy.approach: it sets out though it falls short', 'D1', field(HALL, { A1: 6 }, { at: 'F1' })],
  ['enemy.approach: any target holds it', 'stay', field(HALL, { A1: 1, E1: 6 }, { at: 'D1' })],
  ['enemy.approach: priority breaks a tie', 'B1', field('e e e e e e e', { A1: 2, G1: 6 }, { at: 'D1' })],
  ['enemy.blocked: it closes in', 'D1', field(HALL, { A1: 6 }, { at: 'F1' }, { at: 'B1' })],
  [
    'enemy.march: past the party',
    'C1',
    field(`${HALL}\n${HALL}`, { E2: 6 }, { at: 'F1', move: 3, mark: 'A1' }),
  ],
])('%s', async (_, ends, scenario) => {
  expect(await movesOf(scenario)).toBe(ends);
});
