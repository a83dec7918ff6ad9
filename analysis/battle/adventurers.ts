import { asAdventurer, type Battle } from '../../model/battle/battle.js';
import { boardOf, unitOf } from '../../model/game.js';
import { wordAt } from '../movement/geometry.js';
import type { Property } from '../property.js';
import { listOf, sameItems } from '../reading.js';
import { momentsOf, ofType } from './journal.js';
import { askedIn, isOnMap, onMap, roundsOf, turnsOf } from './rounds.js';

export const adventurerProperties: readonly Property<Battle>[] = [
  {
    name: 'moves-and-engages-are-rationed',
    rules: ['battle.turn.move', 'battle.turn.engage'],
    claim:
      'An adventurer moves once, or twice with no engage, and pays light fatigue for each engage but the first.',
    check(game, expect) {
      for (const { unit, moments, end } of turnsOf(game)) {
        const [moves, engages] = [ofType(moments, 'moved').length, ofType(moments, 'engaged').length];
        if (unit.kind !== 'adventurer' || moves + engages < 2) continue;
        const paid = ofType(moments, 'tracked', 'overflowed').filter(({ entry }) =>
          entry.state.endsWith('.paying'),
        ).length;
        expect(
          moves <= (engages > 0 ? 1 : 2) && paid === Math.max(0, engages - 1),
          `${unit.id} makes ${moves} moves and ${engages} engages, and pays ${paid} light fatigue`,
          end,
        );
      }
    },
  },
  {
    name: 'recovery-takes-from-the-head',
    rules: ['battle.track.recover', 'battle.track.queue', 'battle.turn.steps'],
    claim:
      'After its start-of-turn effects an adventurer recovers Cooldown dice from the head of the track. Overfatigue goes back to the tail.',
    check(game, expect) {
      const actions = askedIn(game).filter(({ kind }) => kind === 'action');
      for (const { unit, start, moments, end } of turnsOf(game)) {
        const first = actions.find(({ line }) => line > start.line);
        if (unit.kind !== 'adventurer' || !first || !isOnMap(end.after, unit.id)) continue;
        const effects = moments.findLast(({ entry }) => entry.state.endsWith('.startEffects')) ?? start;
        const { track, cooldown } = asAdventurer(unitOf(effects.after, unit.id));
        if (track.length === 0) continue;
        const returned = track.slice(0, cooldown).filter((die) => die === 'overfatigue');
        const expected = listOf([...track.slice(cooldown), ...returned]);
        const left = listOf(asAdventurer(unitOf(first.state, unit.id)).track);
        expect(left === expected, `the track of ${unit.id} is left as ${left}, and not ${expected}`, first);
      }
    },
  },
  {
    name: 'no-die-is-lost',
    rules: ['battle.engage.dice', 'battle.engage.resolve', 'battle.track.overflow'],
    claim:
      'Until its track overflows, each die of an adventurer is ready, on the track or in one of four slots.',
    check(game, expect) {
      const overflowed = momentsOf(game, 'overflowed').map(({ entry }) => entry.unit);
      for (const { end } of roundsOf(game)) {
        for (const { id, dice } of game.scenario.adventurers) {
          if (dice.length === 0 || overflowed.includes(id)) continue;
          const { ready, track, slots } = asAdventurer(unitOf(end.after, id));
          const held = [
            ...ready,
            ...track.filter((die) => dice.includes(die)),
            ...slots.map(({ die }) => die),
          ];
          expect(
            sameItems(held, dice) && slots.length <= 4,
            `${id} owns ${listOf(dice)}, but holds ${listOf(held)}`,
            end,
          );
        }
      }
    },
  },
  {
    name: 'tokens-are-collected',
    rules: ['battle.end.objective'],
    claim: 'Where there are tokens to collect, none is left on a tile that an adventurer is on.',
    check(game, expect) {
      for (const { start, end } of game.states[0]?.tokens.length ? roundsOf(game) : []) {
        for (const moment of [start, end]) {
          const { after } = moment;
          const finder = onMap(after).find(
            ({ kind, at }) =>
              kind === 'adventurer' && after.tokens.includes(wordAt(boardOf(after), at ?? '')),
          );
          expect(!finder, `${finder?.id} has not collected the token of its tile`, moment);
        }
      }
    },
  },
];
