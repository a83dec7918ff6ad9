import { createMachine } from 'xstate';
import { skirmish } from '../../../examples/skirmish/rules.js';
import { battle } from '../../../rulesets/battle/index.js';
import { STOCK_RULE_SETS } from '../../../rulesets/stock.js';

export const RULE_SETS = [...STOCK_RULE_SETS, skirmish];

/** A rule set that is good for drawing only. */
export function drawable(config, en = {}) {
  return { ...battle, id: 'toy', texts: { en }, machine: createMachine({ id: 'toy', ...config }) };
}

/** Every way in which an arrow can cross a border. */
export const tangle = drawable({
  initial: 'outer',
  on: { reset: '.outer' },
  states: {
    outer: {
      id: 'outer',
      initial: 'first',
      on: { leave: 'other', restart: '.first' },
      states: {
        second: { on: { again: '#outer', dive: '#deepest' } },
        first: { always: [{ guard: 'isReady', target: 'second' }] },
      },
    },
    other: {
      initial: 'hall',
      states: {
        hall: { on: { back: '#outer' } },
        cellar: { initial: 'stairs', states: { stairs: {}, vault: { id: 'deepest', on: { out: '#end' } } } },
      },
    },
    island: {},
    end: { id: 'end', type: 'final' },
  },
});
