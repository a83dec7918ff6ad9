import { cited } from '../../guards/abilities/passives.js';
import { baseOf } from '../../guards/battle/in-force.js';
import { displaces, fighterRouteDecision, passes } from '../../guards/battle/moving.js';
import { secondMove } from '../../guards/battle/targets.js';
import { opponentsOf } from '../../guards/battle/units.js';
import type { AbilityRules } from '../../model/ability.js';
import {
  activeUnit,
  type Battle,
  type DeployEvent,
  hexOf,
  turnOf,
  type Unit,
} from '../../model/battle/battle.js';
import type { BattleFact, BattleNote } from '../../model/battle/entries.js';
import { changed } from '../../model/copying.js';
import { boardOf, type RouteEvent, unitOf, withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import { groundAt } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';
import { type EnterHex, haltRoute, setOut, walk } from '../routes.js';
import { setOff, setOffEntering, statShown } from './timings.js';

/** end.objective: an adventurer collects the token of a tile that it is on. */
function collectToken(game: Battle, note: BattleNote, unit: Unit): Battle {
  if (unit.kind !== 'adventurer' || unit.at === null) return game;
  const tile = groundAt(boardOf(game), unit.at);
  if (tile === undefined || !game.tokens.includes(tile)) return game;
  const collected = game.collected + 1;
  note({ type: 'collected', rule: 'battle.end.objective', unit: unit.id, tile, collected });
  return changed(game, { collected, tokens: game.tokens.filter((other) => other !== tile) });
}

export function collectTokensUnderfoot(game: Battle, note: BattleNote): Battle {
  return game.units.reduce((next, unit) => collectToken(next, note, unit), game);
}

export function deploy(game: Battle, note: BattleNote, { unit, at }: DeployEvent): Battle {
  note({
    type: 'deployed',
    rule: game.turn ? 'battle.companion.late-deploy' : 'battle.setup.deploy',
    unit,
    at,
  });
  const placed = { ...unitOf(game, unit), at };
  // At set-up everyone arrives together, once all are placed.
  return setOff(withUnit(game, placed), 'arriving', game.turn ? [placed] : []);
}

export function keepWaiting(game: Battle, note: BattleNote): Battle {
  note({ type: 'waited', rule: 'battle.companion.late-deploy', unit: turnOf(game).unit });
  return game;
}

function moveRule(game: Battle): string {
  return activeUnit(game).kind === 'adventurer' ? 'battle.turn.move' : fighterRouteDecision.ask(game).rule;
}

export function beginMove(
  game: Battle,
  note: BattleNote,
  { path }: Extract<RouteEvent, { type: 'move' }>,
): Battle {
  const turn = turnOf(game);
  const unit = activeUnit(game);
  statShown(game, note, unit, 'move', baseOf(game, unit, 'move'));
  return setOut(
    changed(game, { turn: { ...turn, moves: turn.moves + 1 } }),
    turn.unit,
    moveRule(game),
    hexOf(unit),
    path,
  );
}

export function stay(game: Battle, note: BattleNote): Battle {
  note({ type: 'stayed', rule: moveRule(game), unit: turnOf(game).unit });
  return game;
}

export function holdGround(game: Battle, note: BattleNote): Battle {
  note({ type: 'stayed', reason: 'has-target', rule: 'battle.enemy.approach', unit: turnOf(game).unit });
  return game;
}

/** The second move takes the place of the engage. */
export function announceRush(game: Battle, note: BattleNote): Battle {
  const turn = turnOf(game);
  const { rule } = cited('battle', must(secondMove(game), 'a second move').ability);
  note({ type: 'rushed', rule, unit: turn.unit });
  return changed(game, { turn: { ...turn, paidEngages: 1 } });
}

export function putOn(game: Battle, note: BattleNote, id: string, at: Hex): Battle {
  const unit = { ...unitOf(game, id), at };
  return collectToken(withUnit(game, unit), note, unit);
}

export function enter(game: Battle, note: BattleNote, id: string, at: Hex): Battle {
  const moved = putOn(game, note, id, at);
  const unit = unitOf(moved, id);
  return setOffEntering(moved, unit, opponentsOf(game, unit));
}

/** move.triggers. One that has yet to take a step has no move to tell of. */
export function stopWalking(game: Battle, note: BattleNote, id: string): Battle {
  const { route } = game;
  return route?.unit === id && route.entered.length === 0
    ? changed(game, { route: null })
    : haltRoute(game, note, id);
}

/** move.through: a unit never stands on a hex that it only passes, so nothing can stop it there. */
function step(displaced: ReadonlySet<string>): EnterHex<Battle, BattleFact> {
  return (game, note, id, at) => {
    const other = game.units.find((unit) => unit.at === at);
    if (!other) return enter(game, note, id, at);
    if (!displaced.has(other.id)) return game;
    const to = hexOf(unitOf(game, id));
    note({ type: 'displaced', rule: 'battle.move.through', unit: other.id, to, by: id });
    const entered = enter(putOn(game, note, other.id, to), note, id, at);
    return setOff(entered, 'displacing', [unitOf(entered, id)], { other: other.id });
  };
}

/** turn.move: an effect may have put someone on the route since it was chosen. What is set off before a move resolves first. */
export function walkRoute(rules: AbilityRules<Battle>) {
  return (game: Battle, note: BattleNote): Battle => {
    if (game.pending.length > 0) return game;
    const route = must(game.route, 'a route');
    const unit = unitOf(game, route.unit);
    const met = route.ahead.map((hex) => game.units.find(({ at }) => at === hex));
    const displaced = new Set(
      met.flatMap((other) => (other && displaces(game, unit, other) ? other.id : [])),
    );
    const canStand = (other?: Unit): boolean => !other || displaced.has(other.id);
    const barred = met.findIndex((other) => other && !canStand(other) && !passes(game, unit, other));
    const open = met.slice(0, barred < 0 ? undefined : barred).findLastIndex(canStand) + 1;
    if (open === met.length) return walk(game, note, rules, step(displaced));
    note({ type: 'barred', rule: 'battle.turn.move', unit: unit.id, at: must(route.ahead[open], 'a hex') });
    if (open === 0) return stopWalking(game, note, unit.id);
    return walk(
      changed(game, { route: { ...route, ahead: route.ahead.slice(0, open) } }),
      note,
      rules,
      step(displaced),
    );
  };
}
