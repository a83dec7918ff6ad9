import type { Wave } from '../../model/onslaught/wave.js';
import { view } from '../../play/choices.js';
import { straight } from '../movement/geometry.js';
import type { Property } from '../property.js';
import { idsOf, listOf, sameItems } from '../reading.js';
import { momentsOf, ofType } from './journal.js';
import { isActive, type PlayedTurn, turnsOf, unitsOf } from './turns.js';

/** Each face-down landmark that has not been explored this turn, with each unit next to it. */
function chances(state: Wave, turn: PlayedTurn, line: number): string[] {
  const done = ofType(turn.moments, 'explored').filter((moment) => moment.line < line);
  const explorers = unitsOf(state, turn).filter(isActive);
  return state.units
    .filter(({ id, faceDown }) => faceDown && done.every(({ entry }) => entry.landmark !== id))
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
      for (const turn of turnsOf(game).filter(
        ({ faction, isWhole }) => faction.control === 'player' && isWhole,
      )) {
        const offers = turn.asked.filter(({ kind }) => kind === 'explore');
        for (const asked of offers) {
          const offered = asked.events.flatMap(({ type, unit, landmark }) =>
            type === 'explore' ? [`${landmark} by ${unit}`] : [],
          );
          const expected = chances(asked.state, turn, asked.line);
          expect(
            sameItems(offered, expected),
            `the offer is ${listOf(offered)}, and not ${listOf(expected)}`,
            asked,
          );
        }
        const { state, at } = turn.after('exploration');
        const left = offers.at(-1)?.event.type === 'end-exploration' ? [] : chances(state, turn, Infinity);
        if (left.length > 0) expect(false, `${listOf(left)} was not offered`, at);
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
      for (const turn of turnsOf(game).filter(({ faction }) => faction.control === 'ai')) {
        const slip = turn.asked.find(({ kind }) => kind === 'explore') ?? ofType(turn.moments, 'explored')[0];
        const hasChance = chances(turn.after('spiresFire').state, turn, 0).length > 0;
        if (slip || hasChance) expect(!slip, `${turn.faction.id} may explore`, slip);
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
