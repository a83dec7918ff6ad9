import { attackHit } from '../../guards/battle/damage.js';
import { dieSheet, effectFace, numberOn, slottableDice } from '../../guards/battle/dice.js';
import { baseOf } from '../../guards/battle/in-force.js';
import type { Ability } from '../../model/ability.js';
import {
  type Adventurer,
  activeAdventurer,
  type Battle,
  type CoolEvent,
  type EngageEvent,
  engageOf,
  NEW_ENGAGE,
  type SlotEvent,
  type TakeDiceEvent,
  turnOf,
} from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { LIGHT_FATIGUE, MAX_TENACITY } from '../../model/battle/scenario.js';
import { without } from '../../model/battle/set-up.js';
import { changed } from '../../model/copying.js';
import type { Die } from '../../model/dice.js';
import { withUnit } from '../../model/game.js';
import { startRoll } from '../dice.js';
import { queue } from '../triggers.js';
import { countEngage, withEngage } from './engage.js';
import { readsHit, statShown } from './timings.js';
import { gainFatigue, joinTrack } from './track.js';

const RESOLVE = 'battle.engage.resolve';

export function takeForm(game: Battle, note: BattleNote, { form }: EngageEvent): Battle {
  note({ type: 'engaged', rule: 'battle.engage.forms', unit: turnOf(game).unit, form });
  return changed(game, { engage: { ...NEW_ENGAGE, form } });
}

export function payLightFatigue(game: Battle, note: BattleNote): Battle {
  return withUnit(game, gainFatigue(activeAdventurer(game), note, LIGHT_FATIGUE, 1, 'battle.turn.engage'));
}

export function takeDice(game: Battle, _: BattleNote, { die, count }: TakeDiceEvent): Battle {
  return withEngage(game, { taken: [...engageOf(game).taken, { die, count }] });
}

function dieOf(game: Battle, name: string): Die {
  return {
    name,
    faces: dieSheet(game, name).faces.map((face) => (typeof face === 'object' ? face.name : face)),
  };
}

export function rollChosenDice(game: Battle, note: BattleNote): Battle {
  const unit = activeAdventurer(game);
  const dice: string[] = [];
  for (const { die, count } of engageOf(game).taken) for (let n = 0; n < count; n++) dice.push(die);
  statShown(game, note, unit, 'dice', baseOf(game, unit, 'dice'));
  const next = withUnit(countEngage(game), { ...unit, ready: without(unit.ready, dice) });
  return startRoll(
    next,
    note,
    unit.id,
    RESOLVE,
    dice.map((name) => dieOf(game, name)),
  );
}

export function gainTenacity(unit: Adventurer, note: BattleNote, amount: number, rule: string): Adventurer {
  const tenacity = Math.min(MAX_TENACITY, unit.tenacity + amount);
  if (tenacity > unit.tenacity)
    note({ type: 'tenacity-gained', rule, unit: unit.id, amount: tenacity - unit.tenacity, tenacity });
  return { ...unit, tenacity };
}

/** Tenacity is gained now. Other faces wait on the stack until the dice are put away. */
export function readFaces(game: Battle, note: BattleNote): Battle {
  const { rolled, targets, damage } = engageOf(game);
  const tenacity = rolled.filter(({ face }) => face === 'tenacity').length;
  const unit = gainTenacity(activeAdventurer(game), note, tenacity, RESOLVE);
  const effects = rolled.flatMap((shown): Ability[] => {
    const spec = effectFace(game, shown);
    return spec
      ? [{ ...spec, name: `${spec.name} (${shown.die.name})`, when: 'after-engage', rule: RESOLVE }]
      : [];
  });
  const cause = effects.some(readsHit) ? { targets, hit: attackHit(game, damage) } : { targets };
  return queue(withUnit(game, unit), unit, effects, cause);
}

export function slotDie(game: Battle, note: BattleNote, { die, value }: SlotEvent): Battle {
  const unit = activeAdventurer(game);
  const { rolled } = engageOf(game);
  const index = rolled.findIndex((shown) => shown.die.name === die && numberOn(game, shown) === value);
  note({ type: 'slotted', rule: RESOLVE, unit: unit.id, die, amount: value });
  const slots = [...unit.slots, { die, value }];
  return withEngage(withUnit(game, { ...unit, slots }), { rolled: rolled.toSpliced(index, 1) });
}

export function slotAllDice(game: Battle, note: BattleNote): Battle {
  return slottableDice(game).reduce((next, die) => slotDie(next, note, die), game);
}

export function coolDie(game: Battle, note: BattleNote, { die }: CoolEvent): Battle {
  const { rolled } = engageOf(game);
  const index = rolled.findIndex((shown) => shown.die.name === die);
  const unit = joinTrack(activeAdventurer(game), note, [die], 'battle.track.queue');
  return withEngage(withUnit(game, unit), { rolled: rolled.toSpliced(index, 1) });
}

export function coolAllDice(game: Battle, note: BattleNote): Battle {
  const dice = engageOf(game).rolled.map(({ die }) => die.name);
  const unit = joinTrack(activeAdventurer(game), note, dice, 'battle.track.queue');
  return withEngage(withUnit(game, unit), { rolled: [] });
}
