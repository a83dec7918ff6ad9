// Which route the moving unit takes.
import { type Refusal, refusal } from '../../model/decision.js';
import type { RouteEvent } from '../../model/game.js';
import { isList, must } from '../../model/json.js';
import { actingFigure, type Figure, hexOf, type Wave } from '../../model/onslaught/wave.js';
import type { Hex } from '../../pathing/hex.js';
import type { Move } from '../../pathing/mover.js';
import { movesThrough } from '../../pathing/moves.js';
import { remembered } from '../legality.js';
import { type Moving, mayMeetSomething, moveEvents, routeDecision } from '../routes.js';
import { areOpponents, isOnMap, isRunByPlayer } from './figures.js';
import { groundOf } from './ground.js';
import { waveAbilities } from './in-force.js';
import { leaveToDisplace, moverOf, settingOut } from './mover.js';
import { ruleOf } from './restrictions.js';

const { all, forbids, mayReact, refusalBy } = waveAbilities;

function reactsToSteps(game: Wave, unit: Figure): boolean {
  const opponents = game.units.filter((other) => isOnMap(other) && areOpponents(unit, other));
  return mayReact(game, [unit], 'entering') || mayReact(game, opponents, 'opponent-entering');
}

/** Could two routes to one hex turn out differently? They can if something reacts to a step, or is met on one. */
function routeMatters(game: Wave, unit: Figure, path: readonly Hex[]): boolean {
  return (
    reactsToSteps(game, unit) || game.units.some((other) => isOnMap(other) && path.includes(hexOf(other)))
  );
}

/** Whether all that the move can change is the unit's hex. In doubt, it is not. */
function onlyTheEndCounts(game: Wave): boolean {
  const unit = actingFigure(game);
  return !(
    (unit.at === null && mayReact(game, [unit], 'arriving')) ||
    reactsToSteps(game, unit) ||
    mayMeetSomething(moverOf(game, unit))
  );
}

function moving(game: Wave): Moving {
  const unit = actingFigure(game);
  return {
    unit: unit.id,
    by: must(unit.faction, 'a faction'),
    mover: moverOf(game, unit),
    routeMatters: ({ path }) => routeMatters(game, unit, path),
  };
}

const routes = remembered(routeDecision(moving));

interface Crushing {
  readonly moves: readonly Move[];
  readonly hasOneRoute: boolean;
  /** Where the opponents stand. */
  readonly hexes: readonly Hex[];
  readonly rule: string;
}

/** talent.crush: of its legal routes, the AI takes one that displaces an opponent, if there is one. */
function crushing(game: Wave): Crushing | undefined {
  if (all(game, 'allow', 'displacing').length === 0) return undefined;
  const unit = actingFigure(game);
  const leaves = leaveToDisplace(game, unit);
  if (leaves.size === 0 || isRunByPlayer(game, unit)) return undefined;
  const hexes = [...leaves.keys()];
  const { moves, hasOneRoute } = movesThrough(moverOf(game, unit), hexes);
  const [leave] = moves[0]?.path.flatMap((hex) => leaves.get(hex) ?? []) ?? [];
  return leave && { moves, hasOneRoute, hexes, rule: ruleOf(leave) };
}

function whyRestricted(game: Wave, path: readonly unknown[]): Refusal | undefined {
  const mover = settingOut(game, actingFigure(game));
  const entersRift = groundOf(game).rifts.some((rift) => path.includes(rift));
  const bar = forbids(game, mover, 'move') ?? (entersRift ? forbids(game, mover, 'rifts') : undefined);
  return bar && refusalBy(bar, { unit: mover.id });
}

// The actions ask again, for the rule that settled the move.
export const unitRouteDecision = remembered<Wave, RouteEvent>({
  ask(game) {
    const crush = crushing(game);
    if (!crush) return routes.ask(game);
    const { pass: _, waits: __, ...question } = routes.ask(game);
    const waits = crush.moves.length === 1 && !crush.hasOneRoute;
    return { ...question, events: moveEvents(crush.moves), ...(waits && { waits }) };
  },
  judge(game, event) {
    const verdict = routes.judge?.(game, event);
    const path = isList(event.path) ? event.path : [];
    if (verdict !== 'legal')
      return verdict && ((event.type === 'move' && whyRestricted(game, path)) || verdict);
    const crush = crushing(game);
    if (!crush || crush.hexes.some((hex) => path.includes(hex))) return verdict;
    return refusal(crush.rule, 'ai-displaces', { unit: actingFigure(game).id });
  },
  unlisted: routes.unlisted,
  listsEveryResult: onlyTheEndCounts,
});
