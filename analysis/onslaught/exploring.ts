import { has, type Wave } from '../../model/onslaught/wave.js';
import { view } from '../../play/choices.js';
import { straight } from '../movement/geometry.js';
import type { Property } from '../property.js';
import { idsOf, listOf, sameItems } from '../reading.js';
import { momentsOf, ofType } from './journal.js';
import { isActive, type PlayedStage, stagesOf, turnsOf, unitsOf } from './turns.js';

/** Each face-down landmark that has not been explored this turn, with each unit next to it. */
function chances(state: Wave, stage: PlayedStage): string[] {
  const explorers = unitsOf(state, stage).filter(isActive);
  return state.units
    .filter((one) => one.faceDown && !has(state, 'explored', one))
    .flatMap((landmark) =>
      explorers
        .filter((unit) => straight(unit.at ?? '', landmark.at ?? '') === 1)
        .map((unit) => `${landmark.id} by ${unit.id}`),
    );
}

export const exploringProperties: readonly Property<Wave>[] = [
  {
    name: 'players-may-explore',
    rules: ['onslaught.explore.landmark'],
    claim:
      'A player may explore each face-down landmark next to one of their units, once a turn, and no other.',
    check(game, expect) {
      for (const { stages } of turnsOf(game)) {
        const looks = stages.flatMap(({ moments }) => ofType(moments, 'explored'));
        const again = looks.find(
          (look) => looks.find(({ entry }) => entry.landmark === look.entry.landmark) !== look,
        );
        if (again) expect(false, `${again.entry.landmark} is explored twice`, again);
      }
      for (const stage of stagesOf(game, 'exploration').filter(
        ({ faction }) => faction.control === 'player',
      )) {
        const offers = stage.asked.filter(({ kind }) => kind === 'explore');
        for (const asked of offers) {
          const offered = asked.events.flatMap(({ type, unit, landmark }) =>
            type === 'explore' ? [`${landmark} by ${unit}`] : [],
          );
          const expected = chances(asked.state, stage);
          expect(
            sameItems(offered, expected),
            `the offer is ${listOf(offered)}, and not ${listOf(expected)}`,
            asked,
          );
        }
        const isOver = !stage.isWhole || offers.at(-1)?.event.type === 'end-exploration';
        const left = isOver ? [] : chances(stage.after, stage);
        if (left.length > 0) expect(false, `${listOf(left)} was not offered`, stage.next);
      }
    },
  },
  {
    name: 'explorers-reveal-or-not',
    rules: ['onslaught.explore.landmark'],
    claim: 'An explored landmark is turned face up exactly when the player says so.',
    check({ decisions, states }, expect) {
      for (const { question, event, step } of decisions.filter((one) => one.question.kind === 'reveal')) {
        const isHidden = states[step + 1]?.units.find(({ id }) => id === question.landmark)?.faceDown;
        const complaint = `after "${event.type}", ${question.landmark} lies face ${isHidden ? 'down' : 'up'}`;
        expect(isHidden === (event.type !== 'reveal'), complaint, decisions[step + 1]);
      }
    },
  },
  {
    name: 'the-ai-never-explores',
    rules: ['onslaught.explore.ai-never'],
    claim: 'An AI faction next to a face-down landmark is not asked about it, and leaves it alone.',
    check(game, expect) {
      for (const stage of stagesOf(game, 'exploration').filter(({ faction }) => faction.control === 'ai')) {
        const slip =
          stage.asked.find(({ kind }) => kind === 'explore') ?? ofType(stage.moments, 'explored')[0];
        const hasChance = stage.isDue && chances(stage.before, stage).length > 0;
        if (slip || hasChance) expect(!slip, `${stage.faction.id} may explore`, slip);
      }
    },
  },
  {
    name: 'unseen-faces-stay-hidden',
    rules: ['onslaught.explore.landmark', 'onslaught.explore.revealed'],
    claim: 'A faction’s view holds nothing of the face of a landmark that it has not seen.',
    check(game, expect) {
      const explored = momentsOf(game, 'explored');
      for (const decision of game.decisions.filter(({ question }) =>
        ['start', 'reveal', 'explore'].includes(question.kind),
      )) {
        const { snapshot, line } = decision;
        for (const { id: side } of game.scenario.factions) {
          const seen = new Set(
            explored
              .filter((look) => look.line < line && look.before.turn?.faction === side)
              .map(({ entry }) => entry.landmark),
          );
          const unseen = snapshot.context.units.filter(({ id, faceDown }) => faceDown && !seen.has(id));
          if (unseen.length === 0) continue;
          const { units, scenario } = view(snapshot, side);
          const faces = [...units, ...scenario.landmarks].filter(
            ({ health, talents, abilities }) => health || talents.length + abilities.length > 0,
          );
          const shown = new Set(idsOf(faces));
          for (const { id } of unseen) expect(!shown.has(id), `${side} can see the face of ${id}`, decision);
        }
      }
    },
  },
];
