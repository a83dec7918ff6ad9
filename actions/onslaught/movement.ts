import { talentTargets } from '../../guards/onslaught/abilities.js';
import { gapBetween, isOnMap } from '../../guards/onslaught/figures.js';
import { orderRule, rankMinions, topOfStack } from '../../guards/onslaught/movement.js';
import { snareOn, startOf, unitRouteDecision } from '../../guards/onslaught/mover.js';
import { ranked } from '../../guards/ranking.js';
import type { RouteEvent } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { actingFigure, tallied, turnOf, type UnitEvent, type Wave } from '../../model/onslaught/wave.js';
import { setOut } from '../routes.js';
import { setOff } from '../triggers.js';
import { explainForgone } from './effects.js';
import { explainAiMove } from './stepping.js';
import { makeCamp } from './wave.js';

export function callMover(game: Wave, _: WaveNote, { unit }: UnitEvent): Wave {
  return { ...tallied(game, 'moved', unit), acting: unit };
}

export function callHeroOnTop(game: Wave, note: WaveNote): Wave {
  const { id: unit } = must(topOfStack(game), 'a hero on top');
  note({ type: 'called-out', rule: 'onslaught.movement.hero-on-top', unit });
  return callMover(game, note, { type: 'move-unit', unit });
}

export function explainMinionOrder(game: Wave, note: WaveNote): Wave {
  const ranking = rankMinions(game);
  const about = { kind: 'minion-order', faction: turnOf(game).faction } as const;
  if (ranking.removed.length > 0) note(ranked(ranking, orderRule(game, 'onslaught.movement.minions'), about));
  return game;
}

export function triggerBeforeMove(game: Wave, note: WaveNote): Wave {
  return explainForgone(setOff(game, 'before-move', [actingFigure(game)]), note);
}

/** Notes what holds as the unit sets out: a snare on it, and who is next to it (talent.impale). */
export function noteNeighbours(game: Wave, note: WaveNote): Wave {
  const unit = actingFigure(game);
  const spire = snareOn(game, unit);
  if (spire) note({ type: 'snared', rule: 'onslaught.talent.snare', unit: unit.id, by: spire.id });
  const beside = talentTargets(game).filter((other) => isOnMap(unit) && gapBetween(game, unit, other) === 1);
  return { ...game, beside: beside.map(({ id }) => id) };
}

export function takeRoute(game: Wave, note: WaveNote, { path }: Extract<RouteEvent, { type: 'move' }>): Wave {
  const unit = actingFigure(game);
  const { rule } = unitRouteDecision.ask(game);
  explainAiMove(game, note, unit, rule, path.at(-1));
  return setOut(game, unit.id, rule, startOf(game, unit), path);
}

export function stay(game: Wave, note: WaveNote): Wave {
  const { rule } = unitRouteDecision.ask(game);
  note({ type: 'stayed', rule, reason: rule, unit: actingFigure(game).id });
  return game;
}

export function triggerAfterMove(game: Wave): Wave {
  return setOff(game, 'after-move', [actingFigure(game)]);
}

export function finishMove(game: Wave, note: WaveNote): Wave {
  return makeCamp({ ...game, acting: null, beside: [] }, note);
}
