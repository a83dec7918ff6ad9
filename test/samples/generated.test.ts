import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games } from '../../analysis/arbitraries/games.js';
import { allRules } from '../../play/catalogue.js';
import { choices, whyNot } from '../../play/choices.js';
import { describe, describeChoice } from '../../play/describe.js';
import { Session } from '../../play/session.js';
import { STOCK_RULE_SETS } from '../../rulesets/stock.js';
import { ruleSetFor } from '../../scenario/format.js';

// `verify` judges the same games by the rules. It reads one sentence of each shape, and this reads them all.

const GARBLED = /undefined|\bobject\b|\?[^ ]| \? |[{}[\]]|^refused|^question/;

const sentencesOf = (say) => ['en', 'ru'].map(say);

test.each(STOCK_RULE_SETS)(
  'in generated games of $id, with corrections, stale answers and stray ones, no words are garbled and no hex is shared',
  (ruleSet) => {
    let refusals = 0;
    const property = fc.property(
      games(ruleSet, { corrections: true, ownRules: true }),
      fc.gen(),
      (record, generate) => {
        const oneOf = (list) => generate(fc.constantFrom, ...list);
        const session = new Session(ruleSet, record);
        const rules = allRules(ruleSetFor(ruleSet, record.scenario));
        const events = record.steps.map(({ event }) => event);
        const told = [];
        const said = [];
        for (const event of events) {
          const snapshot = session.getSnapshot();
          const question = choices(snapshot);
          const stray = { ...event, [oneOf(Object.keys(event))]: oneOf(snapshot.context.units).id };
          const refused = [oneOf(events), stray].flatMap((wrong) => whyNot(snapshot, wrong) ?? []);
          refusals += refused.length;
          told.push(question, ...refused);
          if (event.type !== 'correct')
            said.push(...sentencesOf((language) => describeChoice(question, event, language)));

          expect(session.send(event)).toBeUndefined();
          const { units, route } = session.getSnapshot().context;
          // A unit on its way may be passing through another.
          const hexes = units.flatMap(
            ({ id, kind, at }) => (kind !== 'landmark' && id !== route?.unit && at) || [],
          );
          expect(new Set(hexes).size).toBe(hexes.length);
        }
        expect(session.getSnapshot().status).toBe('done');
        expect(said.filter((text) => text.includes('?'))).toEqual([]);
        const items = [...told, ...session.journal()];
        expect(items.filter(({ rule }) => !rules[rule])).toEqual([]);
        const sentences = items.flatMap((item) => sentencesOf((language) => describe(item, language)));
        expect([...said, ...sentences].filter((text) => GARBLED.test(text))).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 70, endOnFailure: true });
    expect(refusals).toBeGreaterThan(0);
  },
);
