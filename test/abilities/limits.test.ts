import { expect, describe as group, it } from 'vitest';
import { battle, describe, formatRecord, parseRecord, replay } from '../../index.js';
import { drawn, fight } from '../support/fight.js';
import { sitDown } from '../support/table.js';

const echoes = [
  { name: 'mend', when: 'damaged', effect: 'heal', amount: 5 },
  { name: 'lash', when: 'damaged', effect: 'damage', to: 'opponents' },
];

function brawl(size, options = {}) {
  const side = (prefix, row, sheet) =>
    Array.from({ length: size }, (_, i) => ({
      id: `${prefix}${i}`,
      at: `${'ABCDEFGH'[i]}${row}`,
      health: 20,
      abilities: echoes,
      ...sheet,
    }));
  return {
    rules: 'battle',
    options: { roundLimit: 1, ...options },
    map: `${'a '.repeat(size)}\n${'a '.repeat(size)}`,
    entrance: 'a',
    objective: 'conquer',
    adventurers: side('a', 1, { stamina: 1, magicka: 0, cooldown: 1, dice: ['combat'] }),
    enemies: side('e', 2, { level: 1, dice: 1 }),
  };
}

const tireless = (options = {}) =>
  drawn(
    'ash troll',
    {
      ash: {
        stamina: 1,
        dice: ['combat'],
        abilities: [{ name: 'breath', when: 'after-engage', effect: 'recover-dice', amount: 2 }],
      },
      troll: { abilities: [{ name: 'regrowth', when: 'damaged', effect: 'heal', amount: 2 }] },
    },
    { options: { roundLimit: 1, ...options } },
  );

const ending = (table) => table.entries().at(-1);

group('table.limits', () => {
  it('ends a turn that would never end, and names what kept it going', () => {
    const table = sitDown(tireless(), { seed: 1 }).until(undefined, 'greedy');
    expect(table.entries('rolled')).toHaveLength(100);
    expect(ending(table)).toMatchObject({
      type: 'ended',
      rule: 'table.limits',
      outcome: 'unfinished',
      reason: 'turn-limit',
    });
    expect(ending(table).abilities.toSorted()).toEqual(['breath', 'regrowth']);
    expect(describe(ending(table))).toMatch(
      /limit of 100 engages or granted moves\. These abilities kept it going: .*regrowth/,
    );
    expect(table.session.getSnapshot().status).toBe('done');
  });

  it('lets a turn that has reached the limit be ended', () => {
    const table = fight('. ash post', {}, { options: { turnLimit: 2 } })
      .strike('post', 1)
      .strike('post', 1);
    expect(table.play('end-turn').question.kind).toBe('retreat');
  });

  it('ends a chain that grows without measure, and names the abilities that feed it', () => {
    const table = sitDown(brawl(6), { seed: 1 }).until(undefined, 'greedy');
    expect(ending(table)).toMatchObject({
      outcome: 'unfinished',
      reason: 'chain-limit',
      limit: 1000,
      abilities: ['lash'],
    });
    expect(table.entries('ended')).toHaveLength(1);
    expect(describe(ending(table), 'ru')).toMatch(/1000 эффектов.*lash/);
  });

  it('allows a chain of exactly the limit, and counts each chain afresh', () => {
    const played = (chainLimit) =>
      sitDown(brawl(1, { chainLimit, roundLimit: 2 }), { seed: 1 }).until(undefined, 'greedy');
    // One lash is answered by a mend and a lash, and that lash by a mend.
    expect(ending(played(3)).reason).toBe('round-limit');
    expect(ending(played(2)).reason).toBe('chain-limit');
  });

  it('ends a game with too many abilities due at once', () => {
    const abilities = Array.from({ length: 20 }, (_, i) => ({
      name: `rite ${i}`,
      when: 'start-of-round',
      effect: 'heal',
    }));
    const crowd = (count) => {
      const ids = Array.from({ length: count }, (_, i) => `post${i}`);
      return fight(`ash ${ids.join(' ')}`, Object.fromEntries(ids.map((id) => [id, { abilities }])));
    };
    expect(crowd(50).question.events).toHaveLength(1000);
    expect(ending(crowd(51))).toMatchObject({ outcome: 'unfinished', reason: 'ability-limit', limit: 1000 });
    expect(ending(crowd(51)).abilities).toHaveLength(12);
  });

  it('holds in a wave too', () => {
    const faction = (id, gate, mark, row) => ({
      id,
      control: 'ai',
      gate: { at: gate },
      mark,
      units: [...'BCDEFG'].map((column) => ({
        id: `${id}${column}`,
        kind: 'minion',
        at: `${column}${row}`,
        health: 20,
        attack: 1,
        move: 0,
        abilities: echoes,
      })),
    });
    const map = `${'. '.repeat(8)}\n${'. '.repeat(8)}`;
    const table = sitDown(
      { rules: 'onslaught', map, factions: [faction('red', 'A1', 'H2', 1), faction('blue', 'H2', 'A1', 2)] },
      { seed: 1 },
    );
    expect(ending(table.until())).toMatchObject({ outcome: 'unfinished', reason: 'chain-limit' });
  });

  it('plays a battle in which many companions wait at a vast entrance', () => {
    const companions = Array.from({ length: 14 }, (_, i) => ({ id: `dog${i}`, health: 1, dice: 1 }));
    const map = Array(100).fill('a '.repeat(100)).join('\n');
    const table = sitDown(JSON.stringify({ ...drawn('ash post'), map, companions }), { seed: 1 });
    expect(table.question.events.length).toBeGreaterThan(130_000);
    table.until(({ game }) => game.units.filter(({ at }) => at).length === 3, 'greedy');
  });
});

group('a game saved before there were limits', () => {
  /** As version 1 saved it: played under the earlier readings, with none of the options that came later. */
  function savedUnderVersionOne(table) {
    const record = table.session.record();
    const { fatigueAfter, roundLimit } = record.scenario.options;
    const text = formatRecord({
      ...record,
      rulesVersion: 1,
      scenario: { ...record.scenario, options: { fatigueAfter, roundLimit } },
    });
    return parseRecord(text).record;
  }
  const lifted = { turnLimit: 1e6, chainLimit: 1e6, dicelessEngage: 'refused' };

  it('replays a turn of more than 100 engages', () => {
    const table = sitDown(tireless(lifted), { seed: 1 }).until(
      ({ game }) => game.turn.engages === 120,
      'greedy',
    );
    const { divergence, earlierOptions } = replay(battle, savedUnderVersionOne(table));
    expect(divergence).toBeUndefined();
    expect(earlierOptions).toMatchObject({ turnLimit: 120, dicelessEngage: 'refused' });
  });

  it('replays a chain of more than 1000 effects', () => {
    const table = sitDown(brawl(4, lifted), { seed: 1 }).until(({ game }) => game.chained > 1500, 'greedy');
    const { divergence, session } = replay(battle, savedUnderVersionOne(table));
    expect(divergence).toBeUndefined();
    expect(session.getSnapshot().context.chained).toBe(table.game.chained);
  });
});
