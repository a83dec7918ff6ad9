import { heroesHoldingBack } from '../../guards/onslaught/attackers.js';
import { attackOf, isRunByPlayer } from '../../guards/onslaught/figures.js';
import { idlersAtGates } from '../../guards/onslaught/retaliation.js';
import { legalTargets, levelOf, priorityRule, rankTargets } from '../../guards/onslaught/targets.js';
import { ranked } from '../../guards/ranking.js';
import { unitOf } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { LEVEL_UP } from '../../model/onslaught/talents.js';
import {
  actingFigure,
  hexOf,
  strikeOf,
  type TargetEvent,
  tallied,
  targetOf,
  type UnitEvent,
  type Wave,
} from '../../model/onslaught/wave.js';
import { queue, setOff } from '../triggers.js';
import { hurt } from './damage.js';
import { explainForgone } from './effects.js';

const GATE = 'onslaught.attack.gate';
const GATE_DAMAGE = 1;

export function callAttacker(game: Wave, _: WaveNote, { unit }: UnitEvent): Wave {
  return { ...tallied(game, 'attacked', unit), acting: unit };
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
  return { ...game, strike: { target, at: hexOf(unitOf(game, target)), victors: [] } };
}

export function dealDamage(game: Wave, note: WaveNote): Wave {
  const attacker = actingFigure(game);
  const target = targetOf(game);
  const blow = {
    amount: attackOf(attacker),
    rule: 'onslaught.attack.targets',
    by: attacker.id,
    isAimed: true,
  };
  const struck = hurt(game, note, target, blow);
  return explainForgone(setOff(struck, 'attacking', [attacker], { targets: [target.id] }), note);
}

const retaliating =
  (rule: string) =>
  (game: Wave, note: WaveNote): Wave => {
    const target = targetOf(game);
    const answer =
      target.kind === 'gate' ? { amount: GATE_DAMAGE, rule: GATE } : { amount: attackOf(target), rule };
    const blow = { ...answer, by: target.id, reason: 'retaliation' };
    return hurt(tallied(game, 'retaliated', target.id), note, actingFigure(game), blow);
  };

export const retaliate = retaliating('onslaught.attack.retaliate');
export const counterFirst = retaliating('onslaught.talent.quick-counter');

/** hero.level-up */
export function rewardVictors(game: Wave): Wave {
  const closed: Wave = { ...game, acting: null, strike: null };
  return strikeOf(game).victors.reduce((next, id) => queue(next, unitOf(game, id), [LEVEL_UP]), closed);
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
        amount: GATE_DAMAGE,
        rule: GATE,
        by: gate.id,
        reason: 'idle',
      }),
    game,
  );
}
