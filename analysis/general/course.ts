import { sameJson } from '../../model/json.js';
import { momentsOf } from '../journal-reader.js';
import { type Check, wasCorrected, wasCutShort } from '../running/judge.js';
import type { Fault, Trial } from '../running/trial.js';

/** A fault in a corrected game is laid to the corrections. */
function faultOf(game: Trial, kind: Fault['kind']): Fault | undefined {
  return game.fault?.kind === kind && !wasCorrected(game) ? game.fault : undefined;
}

function freeOf(kind: Fault['kind']): Pick<Check, 'judges' | 'check'> {
  return {
    judges: 'broken games too',
    check(game, expect) {
      const fault = faultOf(game, kind);
      if (fault || !game.fault) expect(!fault, fault?.cause ?? '', fault);
    },
  };
}

export const courseChecks: readonly Check[] = [
  {
    name: 'never-crashes',
    rules: ['table.choices'],
    claim: 'No guard, action or decision throws.',
    ...freeOf('crash'),
  },
  {
    name: 'always-has-a-choice',
    rules: ['table.choices'],
    claim: 'A running game waits for a decision that has an answer.',
    ...freeOf('stuck'),
  },
  { name: 'every-game-ends', rules: ['table.choices'], claim: 'Every game ends.', ...freeOf('endless') },
  {
    name: 'answers-take-effect',
    rules: ['table.choices'],
    claim: 'The machine acts on every legal answer that it is given.',
    ...freeOf('refused'),
  },
  {
    name: 'ends-once',
    rules: ['table.choices'],
    claim: 'The journal closes with its only "ended" entry, whose outcome is one that the rule set names.',
    judges: 'corrected games too',
    check(game, expect) {
      const [ended, ...more] = momentsOf(game, 'ended');
      const { outcome } = game.final;
      expect(
        more.length === 0 &&
          ended === game.moments().at(-1) &&
          ended?.entry.outcome === outcome &&
          (wasCutShort(game) || game.ruleSet.outcomes.some((known) => known === outcome)),
        `the outcome is ${outcome}, and the journal closes with ${JSON.stringify(game.moments().at(-1)?.entry)}`,
      );
    },
  },
  {
    name: 'only-answers-are-taken',
    rules: ['table.only-answer'],
    claim: 'The game does not wait for a decision that has one possible answer.',
    check({ decisions }, expect) {
      for (const decision of decisions) {
        const { events, waits, kind } = decision.question;
        expect(events.length > 1 || waits === true, `it waits for "${kind}", which has one answer`, decision);
      }
    },
  },
  {
    name: 'entered-dice-count',
    rules: ['table.dice'],
    claim: 'A face that the table enters is among those that the journal then shows.',
    check(game, expect) {
      const entered = game.decisions.filter(({ question }) => question.kind === 'roll');
      const rolls = entered.length > 0 ? momentsOf(game, 'rolled', 'rerolled') : [];
      for (const { event, line } of entered) {
        const roll = rolls.find((moment) => moment.line >= line);
        const faces = roll?.entry.faces ?? [];
        expect(
          faces.some((face) => sameJson(face, event.face)),
          `${event.face} was entered, but the roll is ${faces}`,
          roll,
        );
      }
    },
  },
  {
    name: 'corrections-break-nothing',
    rules: ['table.correction'],
    claim: 'After any corrections that it accepts, a game goes on to its end.',
    judges: 'broken games too',
    check(game, expect) {
      if (wasCorrected(game)) expect(!game.fault, `${game.fault?.kind}: ${game.fault?.cause}`, game.fault);
    },
  },
];
