import { cited } from '../../guards/abilities/passives.js';
import { enemyDie } from '../../guards/battle/abilities.js';
import { rollTotal, workOut } from '../../guards/battle/blow.js';
import { attackHit, combatTotal, nextBlow, nextStruck } from '../../guards/battle/damage.js';
import { rerollOf } from '../../guards/battle/dice.js';
import { battleAbilities } from '../../guards/battle/in-force.js';
import { mustLeaveSomeOut, TARGET_RULE, targetRanking } from '../../guards/battle/targets.js';
import { reactsTo } from '../../guards/battle/timings.js';
import { isOnMap } from '../../guards/battle/units.js';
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
  turnOf,
  type Unit,
} from '../../model/battle/battle.js';
import { copyEngage } from '../../model/battle/copiers.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { changed } from '../../model/copying.js';
import { unitOf, withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { startRoll, throwDice } from '../dice.js';
import { hurt } from './damage.js';
import { occur, readsHit, setOff, statShown } from './timings.js';
import { joinTrack } from './track.js';

export function withEngage(game: Battle, change: Partial<Engage>): Battle {
  return changed(game, { engage: Object.assign(copyEngage(engageOf(game)), change) });
}

function engageRule(unit: Unit): string {
  return unit.kind === 'adventurer' ? 'battle.engage.resolve' : 'battle.enemy.roll';
}

export function beginEngage(game: Battle): Battle {
  return changed(game, { engage: NEW_ENGAGE });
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

export function triggerTargeting(game: Battle, note: BattleNote): Battle {
  const unit = activeUnit(game);
  const { targets } = engageOf(game);
  if (targets.length === 0) return game;
  const noticing = targets.map((id) => unitOf(game, id));
  return setOff(occur(game, note, 'targeting', unit, { targets }), 'targeted', noticing, { other: unit.id });
}

/** target.noticed: only a defeat takes a target away once it is picked. */
export function keepTargets(game: Battle): Battle {
  return withEngage(game, { targets: engageOf(game).targets.filter((id) => isOnMap(unitOf(game, id))) });
}

export function countEngage(game: Battle): Battle {
  const turn = turnOf(game);
  return changed(game, { turn: { ...turn, engages: turn.engages + 1 } });
}

export function callOffEngage(game: Battle, note: BattleNote): Battle {
  note({ type: 'called-off', rule: 'battle.target.noticed', unit: turnOf(game).unit });
  return closeEngage(countEngage(game));
}

export function declareAttacks(game: Battle, note: BattleNote): Battle {
  const unit = activeUnit(game);
  for (const target of engageOf(game).targets)
    note({ type: 'attacked', rule: TARGET_RULE[unit.kind], unit: unit.id, target });
  return game;
}

export function rollPlainDice(game: Battle, note: BattleNote): Battle {
  const unit = activeFighter(game);
  const count = Math.min(statShown(game, note, unit, 'dice'), LIMITS.dice);
  return startRoll(countEngage(game), note, unit.id, engageRule(unit), Array(count).fill(enemyDie(game)));
}

export function rerollMisses(game: Battle, note: BattleNote): Battle {
  const { unit, shown } = must(game.roll, 'a roll');
  const allowed = shown.map((one) => rerollOf(game, one));
  return throwDice(game, note, {
    unit,
    rule: cited('battle', must(allowed.find(Boolean), 'a reroll').ability).rule,
    waiting: shown.filter((_, i) => allowed[i]).map(({ die }) => die),
    shown: shown.filter((_, i) => !allowed[i]),
    isReroll: true,
  });
}

/** The total of the roll, once the combat dice have had their modifiers. */
function damageOf(game: Battle, note: BattleNote): number {
  const unit = activeUnit(game);
  const { total, modifiers, base, sum, amount } = rollTotal(
    game,
    unit,
    attackHit(game, 0),
    combatTotal(game),
  );
  const [first] = sum;
  if (!first || amount === base) return total;
  const isMaimed = modifiers.every(({ ability }) => ability.reason === 'maimed');
  const about = { rule: first.rule, unit: unit.id };
  note(
    isMaimed
      ? { type: 'maimed', ...about, from: total - amount + base, amount: total }
      : { type: 'modified', ...about, stat: 'combat-dice', base, sum, amount, rolled: true },
  );
  return total;
}

export function addUpDice(game: Battle, note: BattleNote): Battle {
  const { shown } = must(game.roll, 'a roll');
  const { targets } = engageOf(game);
  const read = withEngage(changed(game, { roll: null }), { rolled: shown, unstruck: targets });
  const isRead =
    game.scenario.statuses !== undefined ||
    battleAbilities.abilitiesAt(game, activeUnit(game), 'after-engage').some(readsHit);
  return withEngage(read, {
    damage: targets.length > 0 ? damageOf(read, note) : 0,
    ...(isRead && { hit: attackHit(read, 0) }),
  });
}

export function strikeTarget(game: Battle, note: BattleNote): Battle {
  const [unit, target, blow] = [activeUnit(game), nextStruck(game), nextBlow(game)];
  const { unstruck, hit: soFar } = engageOf(game);
  let next = withEngage(game, { unstruck: unstruck.slice(1), prevented: 0 });
  if (soFar || reactsTo(game, target, 'engaged')) {
    const { hit } = workOut(game, target, blow);
    if (soFar) next = withEngage(next, { hit: { ...hit, amount: soFar.amount + hit.amount } });
    next = occur(next, note, 'engaged', target, { other: unit.id, hit });
  }
  return hurt(next, note, target, blow, engageRule(unit));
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

export function triggerAfterEngage(game: Battle, note: BattleNote): Battle {
  const { targets, hit } = engageOf(game);
  return occur(game, note, 'after-engage', activeUnit(game), { targets, hit });
}

export function closeEngage(game: Battle): Battle {
  return changed(game, { engage: null });
}
