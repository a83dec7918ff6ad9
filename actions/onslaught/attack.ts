import { heroesHoldingBack } from '../../guards/onslaught/attackers.js';
import { isRunByPlayer } from '../../guards/onslaught/figures.js';
import { attackOf, waveAbilities } from '../../guards/onslaught/in-force.js';
import { ruleOf } from '../../guards/onslaught/restrictions.js';
import { idlersAtGates, leaveToCounter } from '../../guards/onslaught/retaliation.js';
import { legalTargets, levelOf, priorityRule, rankTargets } from '../../guards/onslaught/targets.js';
import { ranked } from '../../guards/ranking.js';
import { changed } from '../../model/copying.js';
import { unitOf } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { LEVEL_UP } from '../../model/onslaught/talents.js';
import {
  actingFigure,
  type Figure,
  hexOf,
  strikeOf,
  type TargetEvent,
  tallied,
  targetOf,
  type UnitEvent,
  type Wave,
} from '../../model/onslaught/wave.js';
import { queue } from '../triggers.js';
import { type Blow, hurt, land } from './damage.js';
import { explainForgone } from './effects.js';
import { comeTo, setOff, statShown } from './timings.js';

const GATE = 'onslaught.attack.gate';

/** It has not attacked until it has a target, since what it may strike can depend on that. */
export function callAttacker(game: Wave, _: WaveNote, { unit }: UnitEvent): Wave {
  return changed(game, { acting: unit });
}

/** The AI shows its workings wherever more than one thing was in range. */
export function explainTargets(game: Wave, note: WaveNote): Wave {
  const attacker = actingFigure(game);
  if (isRunByPlayer(game, attacker)) return game;
  const ranking = rankTargets(game);
  const priority = levelOf(game, attacker, must(ranking.kept[0], 'a target'));
  if (ranking.candidates.length > 1)
    note(ranked(ranking, priorityRule(attacker), { unit: attacker.id, priority }));
  return game;
}

export function declareTarget(game: Wave, note: WaveNote, { target }: TargetEvent): Wave {
  const { id: unit, kind } = actingFigure(game);
  const manner =
    kind === 'spire'
      ? { rule: 'onslaught.spires.fire', reason: 'shot' }
      : { rule: 'onslaught.attack.targets' };
  note({ type: 'attacked', ...manner, unit, target });
  const aimed = changed(tallied(game, 'attacked', unit), {
    strike: { target, at: hexOf(unitOf(game, target)), victors: [] },
  });
  const aiming = setOff(aimed, 'targeting', [actingFigure(game)], { other: target, targets: [target] });
  return setOff(aiming, 'targeted', [unitOf(game, target)], { other: unit });
}

/** Might an ability read the blow after those that it sets off at once? */
function isReadLater(game: Wave, attacker: Figure, target: Figure): boolean {
  const { abilitiesAt } = waveAbilities;
  return (
    game.scenario.statuses !== undefined ||
    game.scenario.houseRules !== undefined ||
    abilitiesAt(game, attacker, attacker.kind === 'spire' ? 'fired' : 'after-attack').length > 0 ||
    abilitiesAt(game, target, 'before-retaliating').length > 0
  );
}

/** The blow of an attack or of a shot. */
export function strikeTarget(game: Wave, note: WaveNote, blow: Blow): Wave {
  const [attacker, target] = [actingFigure(game), targetOf(game)];
  const [struck, hit] = land(game, note, target, { ...blow, by: attacker.id });
  const next = isReadLater(game, attacker, target)
    ? { ...struck, strike: { ...strikeOf(struck), hit } }
    : struck;
  const cause = { other: target.id, targets: [target.id], hit };
  return explainForgone(comeTo(next, note, 'attacking', [attacker], cause), note);
}

export function dealDamage(game: Wave, note: WaveNote): Wave {
  const amount = statShown(game, note, actingFigure(game), 'attack');
  return strikeTarget(game, note, { amount, rule: 'onslaught.attack.targets', kind: 'attack' });
}

export function triggerBeforeRetaliating(game: Wave, note: WaveNote): Wave {
  const { hit } = strikeOf(game);
  return comeTo(game, note, 'before-retaliating', [targetOf(game)], {
    other: actingFigure(game).id,
    ...(hit && { hit }),
  });
}

function answer(game: Wave, note: WaveNote, rule: string): Wave {
  const [attacker, target] = [actingFigure(game), targetOf(game)];
  const [struck, hit] = land(game, note, attacker, {
    amount: statShown(game, note, target, 'attack'),
    rule,
    by: target.id,
    kind: 'retaliation',
    reason: 'retaliation',
  });
  const next = tallied(struck, 'retaliated', target.id);
  return comeTo(next, note, 'retaliated', [unitOf(next, target.id)], { other: attacker.id, hit });
}

export function retaliate(game: Wave, note: WaveNote): Wave {
  return answer(game, note, targetOf(game).kind === 'gate' ? GATE : 'onslaught.attack.retaliate');
}

export function counterFirst(game: Wave, note: WaveNote): Wave {
  const target = targetOf(game);
  const rule = ruleOf(must(leaveToCounter(game, actingFigure(game), target), 'leave to retaliate first'));
  // A unit retaliates once a turn in any case.
  const next =
    target.kind === 'gate'
      ? changed(game, { strike: { ...strikeOf(game), isAnswered: true as const } })
      : game;
  return answer(next, note, rule);
}

export function afterStrike(game: Wave, note: WaveNote, when: string): Wave {
  const { target, hit } = strikeOf(game);
  return comeTo(game, note, when, [actingFigure(game)], {
    other: target,
    targets: [target],
    ...(hit && { hit }),
  });
}

export function triggerAfterAttack(game: Wave, note: WaveNote): Wave {
  return afterStrike(game, note, 'after-attack');
}

export function closeStrike({ spent: _, ...game }: Wave): Wave {
  return changed(game, { acting: null, strike: null });
}

/** hero.level-up */
export function rewardVictors(game: Wave): Wave {
  return strikeOf(game).victors.reduce(
    (next, id) => queue(next, unitOf(game, id), [LEVEL_UP]),
    closeStrike(game),
  );
}

export function holdBack(game: Wave, note: WaveNote): Wave {
  for (const hero of heroesHoldingBack(game)) {
    note(ranked(legalTargets(game, hero), 'onslaught.attack.ai-hero', { kind: 'held-back', unit: hero.id }));
  }
  return game;
}

export function strikeIdlers(game: Wave, note: WaveNote): Wave {
  return idlersAtGates(game).reduce(
    (next, [unit, gate]) =>
      hurt(next, note, unitOf(next, unit.id), {
        amount: attackOf(next, gate),
        kind: 'effect',
        rule: GATE,
        by: gate.id,
        reason: 'idle',
      }),
    game,
  );
}
