import { expect, test } from 'vitest';
import { STOCK_EFFECTS } from '../../actions/onslaught/effects.js';
import { ONSLAUGHT_WORDS } from '../../model/onslaught/vocabulary.js';
import { createBot } from '../../play/bots.js';
import { choices } from '../../play/choices.js';
import { describe } from '../../play/describe.js';
import { Session } from '../../play/session.js';
import { load } from '../support/table.js';
import { hero, minion, rift, scenario, spire } from './wave.js';

const TIMINGS = [...ONSLAUGHT_WORDS.tableTimings, ...Object.keys(ONSLAUGHT_WORDS.unitTimings)];
const HOLDERS = ['minions', 'heroes', 'spires', 'gates', 'landmarks', 'the table'];

const RECIPIENTS = [
  undefined,
  'units',
  'opponents',
  'spires + gates + landmarks',
  'fallen',
  'units within 2',
];
const EXTRAS = [
  {},
  { may: true },
  { pick: true },
  { amount: { roll: 1 } },
  { each: true, amount: 2 },
  { pay: { life: true } },
  { pay: { move: true } },
  { pay: { attack: true, hp: 1 } },
  { pay: { retaliation: true } },
  { evenIfDefeated: true },
  { amount: 0 },
];

const mover = { move: 2, hp: 2 };
const { scenario: field, ruleSet } = load(
  scenario({
    options: { roundLimit: 2, turnLimit: 6 },
    red: {
      units: [
        minion('a', 'D2', { ...mover, group: [minion('b', undefined, { move: 1 })] }),
        hero('h', 'E3', { ...mover, talents: ['breakneck'] }),
        minion('c', undefined, mover),
      ],
      spires: [spire('s', 'D1', ['attack', 'range'])],
    },
    grey: {
      units: [
        minion('x', 'F2', { ...mover, talents: ['quick-counter'] }),
        hero('y', 'G3', { ...mover, attack: 2, talents: ['crush'] }),
        minion('z', 'B3', { move: 1 }),
      ],
      spires: [spire('t', 'F1', ['attack', 'range'])],
    },
    landmarks: [
      { id: 'den', at: 'E1', revealed: true, health: 2, attack: 1 },
      { id: 'hut', at: 'C1' },
      rift('r', 'B1'),
      rift('q', 'H1'),
    ],
  }),
);

// The rules are put in past the file's checks, so this also covers what a file could not say.
test.each(Object.keys(STOCK_EFFECTS))('%s at every timing, whoever holds it, plays to an end', (effect) => {
  let [seed, fired] = [effect.length, 0];
  for (const when of TIMINGS) {
    for (const holder of HOLDERS) {
      seed += 1;
      const to = RECIPIENTS[(seed + Math.floor(seed / 6)) % RECIPIENTS.length];
      const rule = {
        name: 'odd',
        when,
        effect,
        status: 'silenced',
        stat: 'count',
        ...(to && { to }),
        ...EXTRAS[seed % EXTRAS.length],
        ...(holder !== 'the table' && { for: holder }),
      };
      const statuses = effect === 'shed-status' && {
        name: 'hush',
        when: 'start-of-round',
        effect: 'silenced',
        to: 'minions',
      };
      const session = new Session(ruleSet, {
        scenario: { ...field, houseRules: statuses ? [rule, statuses] : [rule] },
        seed,
        dice: 'seeded',
      });
      const bot = createBot('random', ruleSet, seed);
      const about = JSON.stringify({ seed, rule });
      for (let steps = 0; choices(session.getSnapshot()); steps += 1) {
        expect(steps, about).toBeLessThan(3000);
        expect(session.send(bot(session.getSnapshot())), about).toBeUndefined();
      }
      const { outcome, units } = session.getSnapshot().context;
      const taken = units.filter(({ at, id }) => at !== null && id !== 'r' && id !== 'q').map(({ at }) => at);
      expect(outcome, about).not.toBeNull();
      if (!session.getSnapshot().context.route) expect(new Set(taken).size, about).toBe(taken.length);
      const own = session.journal().filter((entry) => entry.rule === 'onslaught.house.odd');
      for (const entry of own) expect(describe(entry), about).not.toMatch(/[{}]|undefined/);
      fired += Number(own.length > 0);
    }
  }
  // Only the timings of a step find anyone walking.
  expect(fired).toBeGreaterThan(effect === 'stop' ? 2 : 5);
});
