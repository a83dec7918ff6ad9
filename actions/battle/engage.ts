import { enemyDie } from '../../guards/battle/abilities.js';
import { dealsTrueDamage, isHalvedByMaim, nextStruck } from '../../guards/battle/damage.js';
import { mustLeaveSomeOut, TARGET_RULE, targetRanking } from '../../guards/battle/targets.js';
import { ranked } from '../../guards/ranking.js';
import {
  activeFighter,
  activeUnit,
  asAdventurer,
  type Battle,
  type Engage,
  engageOf,
  NEW_ENGAGE,
  type PreventEvent,
  type TargetEvent,
  type Unit,
} from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { COMBAT_DIE } from '../../model/battle/scenario.js';
import { type Shown, totalOf } from '../../model/dice.js';
import { withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import { startRoll, throwDice } from '../dice.js';
import { setOff } from '../triggers.js';
import { hurt } from './damage.js';
import { joinTrack } from './track.js';

export function withEngage(game: Battle, change: Partial<Engage>): Battle {
  return { ...game, engage: { ...engageOf(game), ...change } };
}

function engageRule(unit: Unit): string {
  return unit.kind === 'adventurer' ? 'battle.engage.resolve' : 'battle.enemy.roll';
}

export function beginEngage(game: Battle): Battle {
  return { ...game, engage: NEW_ENGAGE };
}

export function takeTarget(game: Battle, _: BattleNote, { target }: TargetEvent): Battle {
  return withEngage(game, { targets: [...engageOf(game).targets, target] });
}

/** enemy.targets: the journal explains a choice, where there was one. */
export function explainPriority(game: Battle, note: BattleNote): Battle {
  const unit = activeUnit(game);
  if (unit.kind === 'enemy' && mustLeaveSomeOut(game))
    note(ranked(targetRanking(game), TARGET_RULE.enemy, { unit: unit.id, priority: unit.priority }));
  return game;
}

export function takeTargetsByPriority(game: Battle): Battle {
  const best = targetRanking(game).kept.map(({ id }) => id);
  return withEngage(game, { targets: [...engageOf(game).targets, ...best] });
}

export function declareAttacks(game: Battle, note: BattleNote): Battle {
  const unit = activeUnit(game);
  for (const target of engageOf(game).targets)
    note({ type: 'attacked', rule: TARGET_RULE[unit.kind], unit: unit.id, target });
  return game;
}

export function rollPlainDice(game: Battle, note: BattleNote): Battle {
  const unit = activeFighter(game);
  return startRoll(game, note, unit.id, engageRule(unit), Array(unit.dice).fill(enemyDie(game)));
}

export function rerollMisses(game: Battle, note: BattleNote): Battle {
  const { unit, shown } = must(game.roll, 'a roll');
  return throwDice(game, note, {
    unit,
    rule: 'battle.skill.aggressive',
    waiting: shown.filter(({ face }) => face === 0).map(({ die }) => die),
    shown: shown.filter(({ face }) => face !== 0),
    isReroll: true,
  });
}

/** status.hold: maim halves the total of the combat dice, which is all that a companion or an enemy rolls. */
function damageOf(game: Battle, unit: Unit, note: BattleNote, shown: readonly Shown[]): number {
  const total = totalOf(shown);
  if (!isHalvedByMaim(game, unit)) return total;
  const combat =
    unit.kind === 'adventurer' ? totalOf(shown.filter(({ die }) => die.name === COMBAT_DIE.id)) : total;
  const amount = total - Math.ceil(combat / 2);
  if (amount < total)
    note({ type: 'maimed', rule: 'battle.status.hold', unit: unit.id, from: total, amount });
  return amount;
}

export function addUpDice(game: Battle, note: BattleNote): Battle {
  const { shown } = must(game.roll, 'a roll');
  const { targets } = engageOf(game);
  const damage = targets.length > 0 ? damageOf(game, activeUnit(game), note, shown) : 0;
  return withEngage({ ...game, roll: null }, { rolled: shown, damage, unstruck: targets });
}

export function strikeTarget(game: Battle, note: BattleNote): Battle {
  const unit = activeUnit(game);
  const { damage, prevented, unstruck } = engageOf(game);
  const blow = {
    amount: Math.max(0, damage - prevented),
    rule: engageRule(unit),
    by: unit.id,
    isTrue: dealsTrueDamage(unit),
  };
  return hurt(withEngage(game, { unstruck: unstruck.slice(1), prevented: 0 }), note, nextStruck(game), blow);
}

/** The exhausted die joins the track. */
export function exhaustSlot(game: Battle, note: BattleNote, { die, value }: PreventEvent): Battle {
  const unit = asAdventurer(nextStruck(game));
  const rule = 'battle.engage.resolve';
  const index = unit.slots.findIndex((slot) => slot.die === die && slot.value === value);
  note({ type: 'prevented', rule, unit: unit.id, die, amount: value });
  const spent = joinTrack({ ...unit, slots: unit.slots.toSpliced(index, 1) }, note, [die], rule);
  return withEngage(withUnit(game, spent), { prevented: engageOf(game).prevented + value });
}

export function triggerAfterEngage(game: Battle): Battle {
  return setOff(game, 'after-engage', [activeUnit(game)], { targets: engageOf(game).targets });
}

export function closeEngage(game: Battle): Battle {
  return { ...game, engage: null };
}
