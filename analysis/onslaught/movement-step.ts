import { unitOf } from '../../model/game.js';
import { least } from '../../model/lists.js';
import { type Figure, has, hasHad, type Wave } from '../../model/onslaught/wave.js';
import { legalRoutes } from '../movement/brute-force.js';
import { everyRoute } from '../movement/routes.js';
import type { Property } from '../property.js';
import { idsOf, listOf, sameItems } from '../reading.js';
import { pathIn } from '../running/path-in.js';
import { ofType } from './journal.js';
import { distancesIn, moverOf, startOf } from './moving.js';
import { isActive, stagesOf, topOfStack, unitsOf, wholeStagesOf } from './turns.js';

/** Enough to settle whether a hero has any route at all, on all but a huge open board. */
const MOST_ROUTES = 2000;

function hasRoute(state: Wave, hero: Figure): boolean | undefined {
  const mover = moverOf(state, hero.id);
  const routes = everyRoute(mover, MOST_ROUTES);
  return routes.length < MOST_ROUTES ? legalRoutes(mover, routes).some(({ steps }) => steps > 0) : undefined;
}

function minionOrder(isFree: boolean): Property<Wave>['check'] {
  return (game, expect) => {
    for (const stage of stagesOf(game, 'movement')) {
      if (isFree !== (stage.faction.control === 'ai' && game.scenario.options.aiMoveOrder === 'free'))
        continue;
      for (const asked of stage.asked.filter(({ kind }) => kind === 'minion-order')) {
        const { state } = asked;
        const top = topOfStack(state, stage);
        const due = unitsOf(state, stage).filter(
          (unit) => unit.kind === 'minion' && (unit.at || unit === top) && !hasHad(state, 'moved', unit),
        );
        if (due.length < 2) continue;
        const distances = due.map(isFree ? () => 0 : distancesIn(state));
        const nearest = least(distances);
        const expected = idsOf(due.filter((_, index) => distances[index] === nearest));
        const offered = asked.events.map(({ unit }) => unit);
        expect(
          sameItems(offered, expected),
          `${listOf(offered)} may move next, and not ${listOf(expected)}`,
          asked,
        );
      }
    }
  };
}

export const movementProperties: readonly Property<Wave>[] = [
  {
    name: 'heroes-keep-out-of-the-column',
    rules: ['onslaught.movement.heroes'],
    claim: 'No hero’s move falls between those of two minions.',
    check(game, expect) {
      for (const { calls } of stagesOf(game, 'movement')) {
        const kinds = calls.map(({ unit }) => unit.kind.charAt(0)).join('');
        if (!kinds.includes('h') || !kinds.includes('m')) continue;
        expect(
          /^h*m*h*$/.test(kinds),
          `the order is ${listOf(calls.map(({ unit }) => unit.id))}`,
          calls.at(-1),
        );
      }
    },
  },
  {
    name: 'a-hero-on-top-deploys',
    rules: ['onslaught.movement.hero-on-top', 'move.hero-deploys'],
    claim:
      'A hero on top of the stack is left there, as the minions begin or as the step ends, only if it has no route.',
    check(game, expect) {
      for (const stage of stagesOf(game, 'movement')) {
        for (const call of stage.calls.filter(({ unit }) => unit.kind === 'hero' && unit.place === 'stack')) {
          expect(topOfStack(call.state, stage)?.id === call.unit.id, `${call.unit.id} is not on top`, call);
        }
        const column = stage.calls.find(({ unit }) => unit.kind === 'minion');
        for (const { state, at } of [
          ...(column ? [{ state: column.state, at: column }] : []),
          ...(stage.isWhole ? [{ state: stage.after, at: stage.next }] : []),
        ]) {
          const top = topOfStack(state, stage);
          const canLeave =
            top?.kind === 'hero' && !hasHad(state, 'moved', top) ? hasRoute(state, top) : undefined;
          if (canLeave !== undefined)
            expect(!canLeave, `${top?.id} has a route, but is left on the stack`, at);
        }
      }
    },
  },
  {
    name: 'every-unit-takes-its-move',
    rules: ['onslaught.movement.minions', 'onslaught.movement.ai-order', 'onslaught.stack.order'],
    claim:
      'Every minion on the map or on top of the stack takes its move, and every active hero has its chance.',
    check(game, expect) {
      for (const stage of wholeStagesOf(game, 'movement')) {
        const { after: state, next: at } = stage;
        const top = topOfStack(state, stage);
        // A minion that a late hero uncovers has missed the minions' time.
        const isTopDue =
          top?.kind === 'minion' && !stage.calls.some(({ unit }) => unit.kind === 'hero' && !unit.at);
        for (const unit of unitsOf(state, stage).filter(
          (one) => isActive(one) || (one === top && isTopDue),
        )) {
          // An extra move may be granted to a minion when the minions' time is past.
          expect((unit.kind === 'hero' ? hasHad : has)(state, 'moved', unit), `${unit.id} took no move`, at);
        }
      }
    },
  },
  {
    name: 'the-leading-minion-moves-first',
    rules: ['onslaught.movement.minions', 'move.distance'],
    claim: 'A player is offered just the minions that are now nearest to the mark.',
    check: minionOrder(false),
  },
  {
    name: 'the-player-orders-ai-minions',
    rules: ['onslaught.movement.ai-order'],
    claim: 'Any AI minion that is on the map or on top of the stack, and has not moved, may be moved next.',
    check: minionOrder(true),
  },
  {
    name: 'the-displaced-step-back',
    rules: ['move.displace'],
    claim: 'A displaced unit takes the mover’s previous hex.',
    check(game, expect) {
      for (const { moments, asked } of stagesOf(game, 'movement')) {
        for (const moment of ofType(moments, 'displaced')) {
          const route = asked.findLast(({ kind, line }) => kind === 'route' && line <= moment.line);
          if (!route || moment.entry.reason === 'pushed' || moment.entry.reason === 'pulled') continue;
          const hexes = [
            startOf(route.state, unitOf(route.state, route.unit ?? '')),
            ...(pathIn(route.event) ?? []),
          ];
          const { unit, to } = moment.entry;
          const left = hexes[hexes.indexOf(unitOf(moment.before, unit).at ?? '') - 1];
          // The mover may have been passing through another there.
          if (
            moment.before.units.some(
              ({ id, at }) =>
                at === left &&
                id !== unit &&
                id !== route.unit &&
                moment.after.units.some((one) => one.id === id && one.at === left),
            )
          )
            continue;
          expect(to === left, `${unit} is put on ${to}, and not on ${left}`, moment);
        }
      }
    },
  },
];
