import { type Adventurer, asAdventurer, type Battle } from '../../model/battle/battle.js';
import { unitOf } from '../../model/game.js';
import type { Stretch } from '../journal-reader.js';
import type { Played, Property } from '../property.js';
import { oncePerGame } from '../reading.js';
import { momentsOf, ofType, stretches } from './journal.js';
import { turnsOf } from './rounds.js';

/** An adventurer's engage, with the faces that stood and the adventurer as it rolled them. */
interface PlayedEngage extends Stretch<Battle> {
  readonly faces: readonly unknown[];
  readonly roller: Adventurer;
}

const engagesOf = oncePerGame((game: Played<Battle>): PlayedEngage[] =>
  turnsOf(game)
    .flatMap(({ moments }) => stretches(moments, 'engaged'))
    .flatMap((engage) => {
      const roll = ofType(engage.moments, 'rolled', 'rerolled').findLast(({ entry }) =>
        entry.state.endsWith('.engage.rolling'),
      );
      if (!roll) return [];
      const roller = asAdventurer(unitOf(roll.before, roll.entry.unit));
      return { ...engage, faces: roll.entry.faces, roller };
    }),
);

export const diceProperties: readonly Property<Battle>[] = [
  {
    name: 'tenacity-faces-count',
    rules: ['battle.engage.resolve'],
    claim: 'Each tenacity face of an engage gives 1 tenacity, up to 5.',
    check(game, expect) {
      for (const { faces, roller, moments, end } of engagesOf(game)) {
        const shown = faces.filter((face) => face === 'tenacity').length;
        const gained =
          ofType(moments, 'tenacity-gained').find(({ entry }) => entry.state.endsWith('.striking'))?.entry
            .amount ?? 0;
        if (shown + gained === 0) continue;
        expect(
          gained === Math.min(shown, 5 - roller.tenacity),
          `${roller.id}, with ${roller.tenacity} tenacity, gains ${gained} from ${shown} faces`,
          end,
        );
      }
    },
  },
  {
    name: 'defensive-numbers-are-slotted',
    rules: ['battle.engage.resolve'],
    claim: 'In defensive form, and in no other, the numbers rolled fill the free ones of four slots.',
    check(game, expect) {
      for (const { start, faces, roller, moments, end } of engagesOf(game)) {
        const numbers = faces.filter((face) => typeof face === 'number' && face > 0).length;
        const due = start.entry.form === 'defensive' ? Math.min(numbers, 4 - roller.slots.length) : 0;
        const slotted = ofType(moments, 'slotted').length;
        if (due + slotted > 0) expect(slotted === due, `${roller.id} slots ${slotted} dice, not ${due}`, end);
      }
    },
  },
  {
    name: 'prevention-is-offered',
    rules: ['battle.engage.resolve', 'battle.damage.defence'],
    claim:
      'An enemy’s roll hurts an adventurer with a die in a slot only if the party takes the hit, or it is true damage.',
    check(game, expect) {
      for (const blow of momentsOf(game, 'damaged')) {
        const target = unitOf(blow.before, blow.entry.unit);
        if (blow.entry.rule !== 'battle.enemy.roll' || blow.entry.true) continue;
        if (target.kind !== 'adventurer' || target.slots.length === 0) continue;
        const { event, line } = game.decisions[blow.step - 1] ?? {};
        expect(
          event?.type === 'take-hit' && line === blow.line,
          `${target.id} is hurt with no offer to use a die in a slot`,
          blow,
        );
      }
    },
  },
];
