import type { Fact } from '../../model/journal.js';
import { sameJson } from '../../model/json.js';
import { engineOf } from '../../play/engine/index.js';
import type { Check } from '../running/judge.js';

/** As JSON has it, so that a field that is undefined equals one that is absent. */
const same = (a: unknown, b: unknown): boolean =>
  sameJson(a, b) || sameJson(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));

export const runnersAgree: Check = {
  name: 'both-runners-agree',
  rules: ['table.choices'],
  claim: 'At every decision, the engine that simulates has the same state, choices and journal as the actor.',
  isCostly: true,
  judges: 'games cut short too',
  check(game, expect) {
    const engine = engineOf(game.machine);
    const journal = game.moments();
    let line = 0;
    const listener = {
      hear(fact: Fact, state: string): void {
        const moment = journal[line++];
        if (!same({ phase: moment?.entry.phase, ...fact, state }, moment?.entry ?? null))
          expect(
            false,
            `the engine writes ${JSON.stringify(fact)} in ${state}, and the actor ${JSON.stringify(moment?.entry)}`,
            moment,
          );
      },
    };
    let position = engine.start(game.input, listener);
    for (const decision of game.decisions) {
      const isSame =
        line === decision.line &&
        same(position.game, decision.snapshot.context) &&
        same(engine.ask(position) ?? null, decision.question);
      expect(
        isSame,
        `after ${decision.step} decisions the engine stands elsewhere, in ${position.state}`,
        decision,
      );
      if (!isSame) return;
      position = engine.take(position, decision.event, listener);
    }
    expect(
      position.isOver && line === journal.length && same(position.game, game.final),
      `the engine ends elsewhere, in ${position.state}`,
    );
  },
};
