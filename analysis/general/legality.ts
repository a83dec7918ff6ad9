import { choices, type GameSnapshot, whyNot } from '../../play/choices.js';
import { type Check, sample } from '../running/judge.js';
import { fork } from '../running/trial.js';
import { show, wrongEvents } from './junk.js';

const isAccepted = (snapshot: GameSnapshot, event: { type: string }): boolean =>
  whyNot(snapshot, event) === undefined && snapshot.can(event);

export const legalityChecks: readonly Check[] = [
  {
    name: 'listed-choices-are-accepted',
    rules: ['table.choices'],
    claim: 'Every event that a question lists is accepted, and so is the one that it names as declining.',
    judges: 'corrected games too',
    check({ decisions }, expect, thoroughness) {
      for (const decision of sample(decisions, thoroughness, 20)) {
        const { events, pass } = decision.question;
        for (const event of [
          ...sample(events, { ...thoroughness, isThorough: true }, 30),
          ...(pass ? [pass] : []),
        ]) {
          expect(
            isAccepted(decision.snapshot, event),
            `${JSON.stringify(event)} is listed, but refused`,
            decision,
          );
        }
      }
    },
  },
  {
    name: 'other-events-change-nothing',
    rules: ['table.choices'],
    claim:
      'Any other event, junk included, is refused by a rule, and leaves the game and its journal as they were.',
    isCostly: true,
    judges: 'corrected games too',
    check(game, expect, thoroughness) {
      for (const decision of sample(game.decisions, thoroughness, 4)) {
        const { actor, entries } = fork(game, game.snapshots[decision.step]);
        const before = actor.getSnapshot();
        for (const event of wrongEvents(game, decision, thoroughness.probe + decision.step)) {
          const isRefused = whyNot(before, event) !== undefined;
          // XState's own development build throws at a string, before the machine sees it.
          if (typeof event === 'object' && event !== null) actor.send(event);
          const isUntouched = actor.getSnapshot() === before && entries.length === 0;
          const wrong = isRefused ? 'is refused, but changes the game' : 'is not listed, but is accepted';
          expect(isRefused && isUntouched, `${show(event)} ${wrong}`, decision);
        }
      }
    },
  },
  {
    name: 'an-ended-game-accepts-nothing',
    rules: ['table.choices'],
    claim: 'A game that has ended lists no choice, and refuses every event.',
    judges: 'corrected games too',
    check({ snapshots, decisions }, expect, thoroughness) {
      for (const end of snapshots.slice(-1)) {
        const accepted = sample(decisions, thoroughness, 10).find(({ event }) => !whyNot(end, event));
        expect(!choices(end) && !accepted, `it still takes ${JSON.stringify(accepted?.event ?? 'a choice')}`);
      }
    },
  },
];
