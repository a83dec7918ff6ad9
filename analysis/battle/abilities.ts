import type { Battle } from '../../model/battle/battle.js';
import { boardOf } from '../../model/game.js';
import { effectProperties, timesOffered, triggerOf } from '../effects.js';
import { rangeOver } from '../movement/geometry.js';
import type { Check } from '../running/judge.js';
import { momentsOf, ofType } from './journal.js';
import { fell, isOnMap, lasting, onMap, opponentsOf, roundsOf, turnsOf } from './rounds.js';
import { expectEachOnce, isSure } from './sure-abilities.js';

export const abilityProperties: readonly Check<Battle>[] = [
  ...effectProperties<Battle>({ rule: 'battle.effects.order', isSure, asks: () => true, isInPlay: isOnMap }),
  {
    name: 'opening-effects-resolve',
    rules: ['battle.ability'],
    claim: 'Start-of-battle abilities resolve once, before the first round.',
    check(game, expect) {
      for (const { start } of roundsOf(game).slice(0, 1)) {
        const bearers = lasting(start.before, game.moments().slice(0, start.line)).filter(
          ({ origin }) => origin === undefined,
        );
        expectEachOnce(game.moments().slice(0, start.line + 1), bearers, 'start-of-battle', expect);
      }
    },
  },
  {
    name: 'round-start-effects-resolve',
    rules: ['battle.round.start-effects'],
    claim: 'Start-of-round abilities resolve once, after the counter has moved and before fatigue strikes.',
    check(game, expect) {
      for (const round of roundsOf(game)) {
        const phase = round.during('startOfRound');
        const fatigue = phase.findIndex(({ entry }) => entry.rule === 'battle.fatigue.damage');
        const early = fatigue < 0 ? phase : phase.slice(0, fatigue);
        expectEachOnce(early, lasting(round.start.after, early), 'start-of-round', expect);
      }
    },
  },
  {
    name: 'round-end-effects-resolve',
    rules: ['battle.round.end-effects', 'battle.end.check'],
    claim: 'End-of-round abilities resolve once, after the last turn and before the end is checked.',
    check(game, expect) {
      for (const round of roundsOf(game)) {
        if (round.phases.some(({ isCutShort }) => isCutShort)) continue;
        const phase = round.during('endOfRound');
        expectEachOnce(phase, lasting((phase[0] ?? round.end).before, phase), 'end-of-round', expect);
      }
    },
  },
  {
    name: 'turn-effects-resolve',
    rules: ['battle.turn.steps', 'battle.enemy.turn', 'battle.companion.turn'],
    claim:
      'A unit that survives its turn resolves its start-of-turn, end-of-turn and after-engage abilities once each.',
    check(game, expect) {
      for (const { unit, moments, steps } of turnsOf(game)) {
        if (fell(moments, unit.id)) continue;
        for (const when of ['start-of-turn', 'end-of-turn']) expectEachOnce(moments, [unit], when, expect);
        if (steps.at(-1)?.after.turn?.engages === 1 && ofType(moments, 'called-off').length === 0)
          expectEachOnce(moments, [unit], 'after-engage', expect);
      }
    },
  },
  {
    name: 'every-step-sets-off-triggers',
    rules: ['move.triggers'],
    claim: 'An ability that reacts to a unit entering a hex resolves once for each hex of the route.',
    check(game, expect) {
      for (const { unit, start, moments, end } of turnsOf(game)) {
        const path = ofType(moments, 'moved').flatMap(({ entry }) => entry.path);
        // It enters no hex that it only passes, and a unit that is moved by others enters some more.
        const isPlainWalk =
          ofType(moments, 'displaced', 'teleported', 'deployed').length === 0 &&
          onMap(start.after).every(({ id, at }) => id === unit.id || !path.includes(at ?? ''));
        if (path.length === 0 || !isPlainWalk || fell(moments, unit.id)) continue;
        const watchers = opponentsOf(start.after, unit).filter(({ id }) => isOnMap(end.after, id));
        for (const owner of [unit, ...watchers]) {
          const timing = owner === unit ? 'entering' : 'opponent-entering';
          for (const ability of owner.abilities.filter(
            (one) => one.when === timing && isSure(one, 'entrant'),
          )) {
            const isNear = (hex: string): boolean =>
              rangeOver(boardOf(game), owner.at ?? '', hex) <= (ability.range ?? 1);
            const steps = owner === unit ? path.length : path.filter(isNear).length;
            const times = timesOffered(moments, owner, ability);
            expect(
              times === steps,
              `${ability.name} of ${owner.id} resolved ${times} times for ${steps} steps`,
              end,
            );
          }
        }
      }
    },
  },
  {
    name: 'abilities-keep-their-limits',
    rules: ['battle.turn.ability', 'battle.ability'],
    claim: 'An ability is used no more often than its uses allow, and an action at most once a turn.',
    check(game, expect) {
      const used = momentsOf(game, 'ability-used');
      for (const moment of used) {
        const { ability, owner } = triggerOf(moment) ?? {};
        if (!ability || (ability.uses === undefined && ability.when !== 'action')) continue;
        const soFar = used.filter(
          ({ entry, line }) => line <= moment.line && entry.unit === owner && entry.ability === ability.name,
        );
        const turn = turnsOf(game).findLast(({ start }) => start.line < moment.line)?.start.line ?? 0;
        const isRepeated = ability.when === 'action' && soFar.filter(({ line }) => line > turn).length > 1;
        expect(
          soFar.length <= (ability.uses ?? Infinity) && !isRepeated,
          `${ability.name} of ${owner} is used too often`,
          moment,
        );
      }
    },
  },
];
