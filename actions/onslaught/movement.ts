import { figuresNear } from '../../guards/onslaught/figures.js';
import { startOf } from '../../guards/onslaught/ground.js';
import { waveAbilities } from '../../guards/onslaught/in-force.js';
import { isBeside } from '../../guards/onslaught/language.js';
import { orderRule, rankMinions, topOfStack } from '../../guards/onslaught/movement.js';
import { settingOut } from '../../guards/onslaught/mover.js';
import { ruleOf } from '../../guards/onslaught/restrictions.js';
import { unitRouteDecision } from '../../guards/onslaught/route.js';
import { ranked } from '../../guards/ranking.js';
import { changed } from '../../model/copying.js';
import { type RouteEvent, unitOf } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import {
  actingFigure,
  type Figure,
  tallied,
  turnOf,
  type UnitEvent,
  type Wave,
} from '../../model/onslaught/wave.js';
import { setOut } from '../routes.js';
import { explainForgone } from './effects.js';
import { explainAiMove } from './stepping.js';
import { setOff, statShown } from './timings.js';
import { makeCamp } from './wave.js';

export function callMover(game: Wave, _: WaveNote, { unit }: UnitEvent): Wave {
  const called = { ...tallied(game, 'moved', unit), acting: unit };
  if (!game.turn?.minionsWait || unitOf(game, unit).kind !== 'minion') return called;
  const { minionsWait: _wait, ...turn } = turnOf(called);
  return { ...called, turn };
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

/** talent.snare has words of its own, where nothing else changes the unit's move. */
function showMove(game: Wave, note: WaveNote, unit: Figure): void {
  const modifiers = waveAbilities.inForce(game, unit, 'modify', 'move');
  const snare = modifiers.every(({ ability }) => ability.reason === 'snared') ? modifiers[0] : undefined;
  if (!snare?.owner) statShown(game, note, unit, 'move');
  else if (unit.move > 1) note({ type: 'snared', rule: ruleOf(snare), unit: unit.id, by: snare.owner.id });
}

/** Notes what holds as the unit sets out: what changes its move, and who is next to it (talent.impale). */
export function noteNeighbours(game: Wave, note: WaveNote): Wave {
  const unit = actingFigure(game);
  showMove(game, note, settingOut(game, unit));
  const beside =
    unit.at === null ? [] : figuresNear(game, unit.at, 1).filter((other) => isBeside(game, other, unit.at));
  return changed(game, { beside: beside.map(({ id }) => id) });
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

export function finishMove({ spent: _, ...game }: Wave, note: WaveNote): Wave {
  return makeCamp(changed(game, { acting: null, beside: [] }), note);
}
