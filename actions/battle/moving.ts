import { fighterRouteDecision } from '../../guards/battle/moving.js';
import { isFree, opponentsOf } from '../../guards/battle/units.js';
import type { AbilityRules } from '../../model/ability.js';
import {
  activeUnit,
  type Battle,
  type DeployEvent,
  hexOf,
  turnOf,
  type Unit,
} from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { boardOf, type RouteEvent, unitOf, withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import { groundAt } from '../../pathing/board.js';
import type { Hex } from '../../pathing/hex.js';
import { stepsBetween } from '../../pathing/range.js';
import { haltRoute, setOut, walk } from '../routes.js';
import { setOffEntering } from '../triggers.js';

/** end.objective: an adventurer collects the token of a tile that it is on. */
function collectToken(game: Battle, note: BattleNote, unit: Unit): Battle {
  if (unit.kind !== 'adventurer' || unit.at === null) return game;
  const tile = groundAt(boardOf(game), unit.at);
  if (tile === undefined || !game.tokens.includes(tile)) return game;
  const collected = game.collected + 1;
  note({ type: 'collected', rule: 'battle.end.objective', unit: unit.id, tile, collected });
  return { ...game, collected, tokens: game.tokens.filter((other) => other !== tile) };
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
  return withUnit(game, { ...unitOf(game, unit), at });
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
  _: BattleNote,
  { path }: Extract<RouteEvent, { type: 'move' }>,
): Battle {
  const turn = turnOf(game);
  return setOut(
    { ...game, turn: { ...turn, moves: turn.moves + 1 } },
    turn.unit,
    moveRule(game),
    hexOf(activeUnit(game)),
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

export function announceRush(game: Battle, note: BattleNote): Battle {
  note({ type: 'rushed', rule: 'battle.skill.rush', unit: turnOf(game).unit });
  return game;
}

function step(game: Battle, note: BattleNote, id: string, at: Hex): Battle {
  const unit = { ...unitOf(game, id), at };
  const moved = collectToken(withUnit(game, unit), note, unit);
  return setOffEntering(moved, unit, opponentsOf(game, unit), (hex) => stepsBetween(boardOf(game), hex, at));
}

/** turn.move: an effect may have put someone on the route since it was chosen. */
export function walkRoute(rules: AbilityRules<Battle>) {
  return (game: Battle, note: BattleNote): Battle => {
    const route = must(game.route, 'a route');
    const { unit, ahead } = route;
    const taken = ahead.findIndex((hex) => !isFree(game, hex));
    if (taken < 0) return walk(game, note, rules, step);
    note({ type: 'barred', rule: 'battle.turn.move', unit, at: must(ahead[taken], 'a hex') });
    if (taken === 0) return haltRoute(game, note, unit);
    return walk({ ...game, route: { ...route, ahead: ahead.slice(0, taken) } }, note, rules, step);
  };
}
