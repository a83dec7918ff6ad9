import { asAdventurer, type Battle } from '../../model/battle/battle.js';
import { boardOf, unitOf } from '../../model/game.js';
import { wordAt } from '../movement/geometry.js';
import { listOf, sameItems } from '../reading.js';
import type { Check } from '../running/judge.js';
import { momentsOf, ofType } from './journal.js';
import { onMap, roundsOf, turnsOf } from './rounds.js';
import { is, modified } from './written.js';

export const adventurerProperties: readonly Check<Battle>[] = [
  {
    name: 'moves-and-engages-are-rationed',
    rules: ['battle.turn.move', 'battle.turn.engage'],
    claim:
      'An adventurer moves once, or twice with no engage, and pays light fatigue for each engage but the first, apart from what it is granted.',
    check(game, expect) {
      for (const { unit, moments, steps, end } of turnsOf(game)) {
        const [moves, engages] = [ofType(moments, 'moved').length, ofType(moments, 'engaged').length];
        if (unit.kind !== 'adventurer' || moves + engages < 2) continue;
        const count = (type: 'granted' | 'gave-up', reason: string): number =>
          ofType(moments, type)
            .filter(({ entry }) => entry.unit === unit.id && entry.reason === reason)
            .reduce((sum, { entry }) => sum + (entry.type === 'granted' ? entry.amount : 1), 0);
        const counted = engages - (unit.extraAttacks ?? 0) - count('granted', 'attack');
        const ordinary = moves - (unit.extraMoves ?? 0) - count('granted', 'move');
        const hasSecond = (): boolean =>
          steps.some(({ before }) => is(before, unitOf(before, unit.id), 'allow', 'second-move'));
        const over = ordinary - (counted > 0 ? 1 : 2);
        const paid = ofType(moments, 'tracked', 'overflowed').filter(({ entry }) =>
          entry.state.endsWith('.paying'),
        ).length;
        // An engage that is granted late does not give back what was paid before.
        const isPaid = paid >= counted - 1 && paid <= Math.max(0, engages + count('gave-up', 'attack') - 1);
        expect(
          (over <= 0 || (over === 1 && hasSecond())) && isPaid,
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
      for (const { unit, steps } of turnsOf(game).filter((turn) => turn.unit.kind === 'adventurer')) {
        const started = steps.findLast(({ to }) => to[3] === 'startEffects');
        const first = steps.find(({ to }) => to[3] === 'choosingAction');
        if (!started || !first) continue;
        const rested = asAdventurer(unitOf(started.after, unit.id));
        const { track } = rested;
        if (track.length === 0) continue;
        const cooldown = modified(started.after, rested, 'cooldown', rested.cooldown);
        const returned = track.slice(0, cooldown).filter((die) => die === 'overfatigue');
        const expected = listOf([...track.slice(cooldown), ...returned]);
        const left = listOf(asAdventurer(unitOf(first.after, unit.id)).track);
        expect(left === expected, `the track of ${unit.id} is left as ${left}, and not ${expected}`, first);
      }
    },
  },
  {
    name: 'no-die-is-lost',
    rules: ['battle.engage.dice', 'battle.engage.resolve', 'battle.track.overflow'],
    claim:
      'Until its track overflows, each die of an adventurer is ready, on the track or in one of four slots, unless an effect has taken it.',
    check(game, expect) {
      const overflowed = momentsOf(game, 'overflowed').map(({ entry }) => entry.unit);
      for (const { end } of roundsOf(game)) {
        for (const { id, dice } of game.scenario.adventurers) {
          if (dice.length === 0 || overflowed.includes(id)) continue;
          const { ready, track, slots } = asAdventurer(unitOf(end.after, id));
          const lost = momentsOf(game, 'dice-taken')
            .filter(({ entry, line }) => entry.unit === id && entry.reason === 'lost' && line <= end.line)
            .flatMap(({ entry }) => entry.dice);
          const held = [
            ...ready,
            ...[...track, ...lost].filter((die) => dice.includes(die)),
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
