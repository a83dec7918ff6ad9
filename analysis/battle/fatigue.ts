import { asAdventurer, type Battle } from '../../model/battle/battle.js';
import { unitOf, withUnit } from '../../model/game.js';
import { triggerOf } from '../effects.js';
import type { Moment } from '../property.js';
import { idsOf, listOf, sameItems } from '../reading.js';
import type { Check } from '../running/judge.js';
import { expectBlow } from './blows.js';
import { momentsOf, ofType } from './journal.js';
import { fatigueFace, onMap, roundsOf } from './rounds.js';
import { blowOn } from './written.js';

const isFatigue = ({ entry }: Moment): boolean =>
  ['damaged', 'unharmed'].includes(entry.type) && entry.rule === 'battle.fatigue.damage';

const overfatigue = (state: Battle, id: string): number =>
  asAdventurer(unitOf(state, id)).track.filter((die) => die === 'overfatigue').length;

export const fatigueProperties: readonly Check<Battle>[] = [
  {
    name: 'counter-rises-to-fatigue',
    rules: ['battle.round.counter', 'battle.fatigue.round'],
    claim: 'The counter rises by 1 as each round but the first starts, and stays on the fatigue face.',
    check(game, expect) {
      for (const [index, { start }] of roundsOf(game).entries()) {
        const { before, after, entry } = start;
        const expected = Math.min(before.counter + Math.sign(index), fatigueFace(game));
        const isRight = entry.counter === expected && after.counter === expected;
        expect(
          isRight,
          `in round ${index + 1} the counter goes from ${before.counter} to ${after.counter}`,
          start,
        );
      }
    },
  },
  {
    name: 'lowering-relieves-fatigue',
    rules: ['battle.fatigue.relief'],
    claim:
      'Lowering the counter by n takes n off what it shows, however long it has shown fatigue, and leaves at least 1.',
    check(game, expect) {
      for (const used of momentsOf(game, 'ability-used')) {
        const { amount = 1, dice } = triggerOf(used)?.ability ?? {};
        if (used.entry.effect !== 'lower-counter' || typeof amount !== 'number' || dice !== undefined)
          continue;
        const { before, after } = used;
        const expected = Math.max(1, Math.min(before.counter, fatigueFace(game)) - amount);
        expect(
          after.counter === expected,
          `${before.counter} lowered by ${amount} gives ${after.counter}`,
          used,
        );
      }
    },
  },
  {
    name: 'fatigue-comes-on-time',
    rules: ['battle.fatigue.round', 'battle.fatigue.damage', 'battle.fatigue.relief'],
    claim:
      'Fatigue strikes every undefeated adventurer and nobody else, exactly when the counter shows its face after the start-of-round abilities.',
    check(game, expect) {
      for (const round of roundsOf(game)) {
        const blows = round.moments.filter(isFatigue);
        const last = round.during('startOfRound').at(-1) ?? round.start;
        const state = blows[0]?.before ?? last.after;
        const adventurers = idsOf(onMap(state).filter(({ kind }) => kind === 'adventurer'));
        const expected = state.counter >= fatigueFace(game) ? adventurers : [];
        const struck = blows.map(({ entry }) => entry.unit);
        if (expected.length + struck.length === 0) continue;
        expect(
          sameItems(struck, expected),
          `with the counter on ${state.counter} and the fatigue face at ${fatigueFace(game)}, fatigue strikes ${listOf(struck)}`,
          last,
        );
      }
    },
  },
  {
    name: 'fatigue-damage-grows',
    rules: ['battle.fatigue.damage'],
    claim:
      'Fatigue adds an overfatigue die, and then deals 1 true damage for each one on the track, with the modifiers in force.',
    check(game, expect) {
      for (const blow of momentsOf(game, 'damaged', 'unharmed').filter(isFatigue)) {
        const { entry, before, after, line } = blow;
        const amount = Math.min(overfatigue(before, entry.unit) + 1, 13);
        const has = overfatigue(after, entry.unit);
        expect(has === amount, `${entry.unit} should have ${amount} overfatigue, and has ${has}`, blow);
        const [gained] = ofType(game.moments().slice(line - 1, line), 'tracked', 'overflowed');
        const tired = { ...asAdventurer(unitOf(before, entry.unit)), track: gained?.entry.track ?? [] };
        const hit = { kind: 'fatigue', amount, rolled: amount, isTrue: true } as const;
        expectBlow(blow, blowOn(withUnit(before, tired), tired, hit), expect);
      }
    },
  },
];
