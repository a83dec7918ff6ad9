import { type Decision, type Question, type Refusal, refusal, type Unchecked } from '../model/decision.js';
import type { Game, RouteEvent } from '../model/game.js';
import { isList } from '../model/json.js';
import type { Move, Mover, RouteRefusal } from '../pathing/mover.js';
import { hasOneRoute, legalMoves, legalPaths, whyNotRoute } from '../pathing/moves.js';

export function routeGoesOn(game: Game): boolean {
  return game.route !== null;
}

/** Pathing knows no rule set, so it gives a rule set's own rules without their prefix. */
export function pathingRule({ scenario }: Game, rule: string): string {
  return rule.startsWith('move.') ? rule : `${scenario.rules}.${rule}`;
}

export function routeRefusal(game: Game, { rule, reason, ...figures }: RouteRefusal): Refusal {
  return refusal(pathingRule(game, rule), reason, figures);
}

export function moveEvents(moves: readonly Move[]): RouteEvent[] {
  return moves.map(({ path }) => ({ type: 'move', path }));
}

export function* everyMoveEvent(mover: Mover): Generator<RouteEvent> {
  for (const path of legalPaths(mover)) yield { type: 'move', path };
}

/** Whether a route could displace, pass through or jump. */
export function mayMeetSomething({ units = [], passable = [], rifts = [] }: Mover): boolean {
  return passable.length > 0 || rifts.length > 0 || units.some(({ displaceable }) => displaceable);
}

function pathOf(event: Unchecked): readonly string[] | undefined {
  const fields = Object.keys(event).length;
  if (event.type === 'stay') return fields === 1 ? [] : undefined;
  if (fields !== 2 || !isList(event.path) || event.path.length === 0) return undefined;
  // Spread, so that the holes of a sparse array are seen.
  const path = [...event.path];
  return path.every((hex) => typeof hex === 'string') ? path : undefined;
}

/** Any legal route is accepted, listed or not. */
export function judgeRoute(game: Game, mover: Mover, event: Unchecked): Refusal | 'legal' {
  const path = pathOf(event);
  if (!path) return refusal('table.choices', 'malformed');
  const refused = whyNotRoute(mover, path);
  return refused ? routeRefusal(game, refused) : 'legal';
}

/** One unit's move, as a rule set puts it to pathing. */
export interface Moving {
  readonly unit: string;
  readonly by: string;
  readonly mover: Mover;
  /** The rule to cite, if not the one that pathing names. */
  readonly rule?: string;
  /** Two routes to the same hex could turn out differently, as they can where something reacts to a step. */
  readonly routeMatters: boolean | ((listed: Move) => boolean);
}

function routeQuestion(game: Game, moving: Moving): Question<RouteEvent> {
  const { unit, by, mover, routeMatters } = moving;
  const legal = legalMoves(mover);
  const rule = moving.rule ?? pathingRule(game, legal.rule);
  const events = moveEvents(legal.moves);
  if (legal.mayStay) {
    const pass = { type: 'stay' } as const;
    events.push(pass);
    return { type: 'question', kind: 'route', by, rule, unit, events, pass };
  }
  const question = { type: 'question', kind: 'route', by, rule, unit, events } as const;
  const only = legal.moves[0];
  if (!only || legal.moves.length > 1) return question;
  const matters = typeof routeMatters === 'function' ? routeMatters(only) : routeMatters;
  return matters && !hasOneRoute(mover) ? { ...question, waits: true } : question;
}

export function routeDecision<G extends Game>(moving: (game: G) => Moving): Decision<G, RouteEvent> {
  return {
    ask: (game) => routeQuestion(game, moving(game)),
    judge: (game, event) =>
      event.type === 'move' || event.type === 'stay'
        ? judgeRoute(game, moving(game).mover, event)
        : undefined,
    unlisted: (game) => everyMoveEvent(moving(game).mover),
    listsEveryResult: (game) => moving(game).routeMatters === false,
  };
}
