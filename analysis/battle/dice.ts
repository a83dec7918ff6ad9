import { type Adventurer, asAdventurer, type Battle } from '../../model/battle/battle.js';
import { unitOf } from '../../model/game.js';
import type { Stretch } from '../journal-reader.js';
import { oncePerGame } from '../reading.js';
import type { Check } from '../running/judge.js';
import type { Trial } from '../running/trial.js';
import { facesOf, isEngageRoll } from './blows.js';
import { momentsOf, ofType, stretches } from './journal.js';
import { turnsOf } from './rounds.js';

/** An adventurer's engage, with the faces that stood and the adventurer as it rolled them. */
interface PlayedEngage extends Stretch<Battle> {
  readonly faces: readonly unknown[];
  readonly dice: readonly string[];
  readonly roller: Adventurer;
}

const engagesOf = oncePerGame((game: Trial<Battle>): PlayedEngage[] =>
  turnsOf(game)
    .flatMap(({ moments }) => stretches(moments, 'engaged'))
    .flatMap((engage) => {
      const roll = engage.moments.findLast(isEngageRoll);
      if (!roll) return [];
      const roller = asAdventurer(unitOf(roll.before, roll.entry.unit));
      return { ...engage, faces: facesOf(roll), dice: roll.entry.dice, roller };
    }),
);

export const diceProperties: readonly Check<Battle>[] = [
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
    claim:
      'In defensive form, or on a die that always goes to a slot, the numbers rolled fill the free ones of four slots.',
    check(game, expect) {
      for (const { start, faces, dice, roller, moments, end } of engagesOf(game)) {
        const numbers = faces.filter(
          (face, index) =>
            typeof face === 'number' &&
            face > 0 &&
            (start.entry.form === 'defensive' ||
              game.scenario.dice.some((die) => die.id === dice[index] && die.slots)),
        ).length;
        const due = Math.min(numbers, 4 - roller.slots.length);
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
        if (blow.before.units.find(({ id }) => id === blow.entry.by)?.kind !== 'enemy') continue;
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
