import type { Game } from '../../model/game.js';
import { type Hex, legalMoves, type Mover } from '../../pathing/index.js';
import { whyNot } from '../../play/choices.js';
import type { RuleSet } from '../../play/rule-set.js';
import type { Expect } from '../property.js';
import { type Asked, everythingAsked, listOf, oncePerGame, sameItems } from '../reading.js';
import { type Check, sample, type Thoroughness } from '../running/judge.js';
import { pathIn } from '../running/path-in.js';
import type { Trial } from '../running/trial.js';
import { legalRoutes } from './brute-force.js';
import { everyRoute, pathOf, type TriedRoute } from './routes.js';
import { turned } from './symmetry.js';

/** A position with more routes than this is passed over, and not counted. */
const MOST_ROUTES = 10_000;

/** A unit's move in a game, beside what the brute force makes of it. */
export interface ComparedMove<G extends Game = Game> {
  readonly asked: Asked<G>;
  readonly mover: Mover;
  /** All that it could walk, and those of them that the rules allow. Staying is the route with no steps. */
  readonly routes: readonly TriedRoute[];
  readonly legal: readonly TriedRoute[];
}

/** A kind of move that is counted apart. Each is held against all of the brute force. */
export interface Situation<G extends Game> extends Pick<Check, 'name' | 'rules' | 'claim'> {
  arises(move: ComparedMove<G>): boolean;
}

export type MoverOf<G extends Game> = (state: G, unit: string) => Mover | undefined;

const nameOf = (path: readonly Hex[]): string => path.join(' → ') || 'staying';

const endsListed = ({ events }: Asked<Game>): Hex[] => [
  ...new Set(events.flatMap((event) => pathIn(event)?.slice(-1) ?? [])),
];

/** What is wrong with the list, or with the answer that was accepted. */
function disagreement({ asked, legal }: ComparedMove): string | undefined {
  const allowed = new Set(legal.map((route) => nameOf(pathOf(route))));
  const paths = [...asked.events, asked.event].map((event) => (event.type === 'stay' ? [] : pathIn(event)));
  const illegal = paths.find((path) => path && !allowed.has(nameOf(path)));
  if (illegal)
    return `${asked.unit} is allowed ${nameOf(illegal)}; the rules allow ${listOf([...allowed].slice(0, 6))}`;
  const ends = endsListed(asked);
  const mayStay = asked.events.some((event) => !pathIn(event));
  const missing = legal.find(({ to, steps }) => (steps === 0 ? !mayStay : !ends.includes(to)));
  return missing && `the rules allow ${asked.unit} ${nameOf(pathOf(missing))}, but it is not offered`;
}

function checkUnlisted(
  { asked, routes, legal }: ComparedMove,
  expect: Expect,
  thoroughness: Thoroughness,
): void {
  if (!asked.snapshot) return;
  for (const route of [...sample(routes, thoroughness, 4), ...sample(legal, thoroughness, 2)]) {
    if (route.steps === 0) continue;
    const path = pathOf(route);
    const refused = whyNot(asked.snapshot, { type: 'move', path });
    const wrong = refused ? `is legal, but ${refused.rule} refuses it` : 'is not legal, but is accepted';
    expect(!refused === legal.includes(route), `for ${asked.unit}, ${nameOf(path)} ${wrong}`, asked);
  }
}

function checkSymmetry({ asked, mover }: ComparedMove, expect: Expect, probe: number): void {
  const [sixths, isMirrored] = [(probe % 11) % 6, probe % 11 < 6];
  const image = turned(mover, isMirrored ? sixths : sixths + 1, isMirrored);
  const ends = [...new Set(legalMoves(image.mover).moves.map(({ to }) => to))];
  const expected = endsListed(asked).map(image.to);
  expect(
    sameItems(ends, expected),
    `on the turned board ${asked.unit} may end on ${listOf(ends)}, and not on ${listOf(expected)}`,
    asked,
  );
}

/** Holds the moves of a rule set against the brute force. `moverOf` puts its position in pathing's terms. */
export function movementChecks<G extends Game>(
  moverOf: MoverOf<G>,
  situations: readonly Situation<G>[],
): Check<G>[] {
  const slotOf = oncePerGame((_: Trial<G>): { moves?: ComparedMove<G>[] } => ({}));
  const solve = (asked: Asked<G>): ComparedMove<G>[] => {
    const mover = asked.unit === undefined ? undefined : moverOf(asked.state, asked.unit);
    const routes = mover ? everyRoute(mover, MOST_ROUTES) : [];
    return mover && routes.length < MOST_ROUTES
      ? [{ asked, mover, routes, legal: legalRoutes(mover, routes) }]
      : [];
  };
  const movesOf = (game: Trial<G>, thoroughness: Thoroughness): ComparedMove<G>[] => {
    const slot = slotOf(game);
    const isMove = ({ kind, events }: Asked<G>): boolean => kind === 'route' || events.some(pathIn);
    // A few moves of every game, and most moves of some.
    slot.moves ??= sample(
      everythingAsked(game).filter(isMove),
      { ...thoroughness, isThorough: true },
      thoroughness.isThorough ? 40 : 4,
    ).flatMap(solve);
    return slot.moves;
  };
  return [
    ...situations.map(
      ({ arises, ...about }): Check<G> => ({
        ...about,
        check(game, expect, thoroughness) {
          for (const move of movesOf(game, thoroughness).filter(arises)) {
            const wrong = disagreement(move);
            expect(wrong === undefined, wrong ?? '', move.asked);
          }
        },
      }),
    ),
    {
      name: 'any-legal-route-is-accepted',
      rules: ['move.route', 'move.occupied', 'move.no-repeat'],
      claim: 'A route is accepted exactly when the brute force allows it, whether it is listed or not.',
      isCostly: true,
      check(game, expect, thoroughness) {
        for (const move of sample(movesOf(game, thoroughness), thoroughness, 6))
          checkUnlisted(move, expect, thoroughness);
      },
    },
    {
      name: 'moves-turn-with-the-board',
      rules: ['move.route', 'move.distance'],
      claim: 'When the board is turned or mirrored, the legal moves turn and mirror with it.',
      isCostly: true,
      check(game, expect, thoroughness) {
        for (const move of sample(movesOf(game, thoroughness), thoroughness, 3)) {
          checkSymmetry(move, expect, thoroughness.probe + move.asked.line);
        }
      },
    },
  ];
}

/** For another's game, whose own `mover` says how its units move. */
export function anyMovement(ruleSet: RuleSet): Check[] {
  const moverOf: MoverOf<Game> = (state, unit) => {
    const mover = ruleSet.mover?.(state, unit);
    return mover && !('reason' in mover) ? mover : undefined;
  };
  const claim = 'The moves on offer are those that a brute force of the movement rules allows.';
  const anyMove = { name: 'moves-follow-the-rules', rules: ['move.route'], claim, arises: () => true };
  return ruleSet.mover ? movementChecks(moverOf, [anyMove]) : [];
}
