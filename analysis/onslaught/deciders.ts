import type { Question } from '../../model/decision.js';
import { unitOf } from '../../model/game.js';
import { factionOf, type Wave } from '../../model/onslaught/wave.js';
import type { Property } from '../property.js';

/** The faction whose decision it is by the rules. */
function ownerOf(state: Wave, { kind, unit, events }: Question): string | undefined {
  const figure = kind === 'spire-order' ? events[0]?.unit : unit;
  const owner = typeof figure === 'string' ? unitOf(state, figure).faction : null;
  return owner ?? state.turn?.faction;
}

export const theRightSideDecides: Property<Wave> = {
  name: 'the-right-side-decides',
  rules: [
    'onslaught.spires.order',
    'onslaught.attack.order',
    'onslaught.movement.ai-order',
    'onslaught.effects.order',
  ],
  claim:
    'The owner decides for its units and spires, and the active faction the rest. For the AI a player does, if there is one.',
  check({ decisions, scenario }, expect) {
    const players = scenario.factions.filter(({ control }) => control === 'player').map(({ id }) => id);
    for (const decision of decisions) {
      const { question, snapshot } = decision;
      const owner = question.chance ? undefined : ownerOf(snapshot.context, question);
      if (owner === undefined) continue;
      const isHandedOver = factionOf(snapshot.context, owner).control === 'ai' && players.length > 0;
      const isRight = isHandedOver
        ? players.includes(question.by) && question.for === owner
        : question.by === owner;
      expect(
        isRight,
        `"${question.kind}" of ${owner} is put to ${question.by}, for ${question.for ?? 'itself'}`,
        decision,
      );
    }
  },
};
