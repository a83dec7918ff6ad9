import type { AbilityRules } from '../../model/ability.js';
import {
  type Adventurer,
  activeAdventurer,
  activeUnit,
  type Battle,
  type BattleEvent,
  engageOf,
  formOf,
  type Slot,
  type SlotEvent,
  type Unit,
} from '../../model/battle/battle.js';
import {
  ACTIVE_SLOTS,
  COMBAT_DIE,
  type DieSheet,
  type EffectFace,
  type Form,
} from '../../model/battle/scenario.js';
import { type Decision, type Refusal, refusal } from '../../model/decision.js';
import type { Shown } from '../../model/dice.js';
import { must } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { Held } from '../abilities/passives.js';
import { diceAreRolled } from '../dice.js';
import { askParty } from './ask.js';
import { needsNoDice } from './diceless.js';
import { battleAbilities, derivedStat } from './in-force.js';

export function dieSheet({ scenario }: Battle, die: string): DieSheet {
  for (const sheet of scenario.dice) if (sheet.id === die) return sheet;
  return must(die === COMBAT_DIE.id ? COMBAT_DIE : undefined, 'a known die');
}

/** The face with an effect that an adventurer's die shows. */
export function effectFace(game: Battle, { die, face }: Shown): EffectFace | undefined {
  if (typeof face === 'number') return undefined;
  for (const one of dieSheet(game, die.name).faces)
    if (typeof one === 'object' && one.name === face) return one;
  return undefined;
}

export function numberOn(game: Battle, shown: Shown): number | undefined {
  return typeof shown.face === 'number' ? shown.face : effectFace(game, shown)?.value;
}

/** engage.dice: the ready dice that suit the form and may be rolled, and how many dice it allows. */
export function diceFor(
  game: Battle,
  unit: Adventurer,
  form: Form,
): { suitable: string[]; most: number; ban?: Held<Unit> } {
  const ban = battleAbilities.forbids(game, unit, 'special-dice');
  const fit = unit.ready.filter((die) => dieSheet(game, die).forms.includes(form));
  return {
    suitable: ban ? fit.filter((die) => die === COMBAT_DIE.id) : fit,
    most: Math.min(derivedStat(game, unit, 'dice', form), LIMITS.dice),
    ban: fit.length > 0 ? ban : undefined,
  };
}

export function whyNoDice(game: Battle, form: Form): Refusal | undefined {
  const { suitable, most, ban } = diceFor(game, activeAdventurer(game), form);
  if (most === 0) {
    const unit = activeAdventurer(game);
    const source = form === 'magic' ? 'magicka' : 'stamina';
    const { inForce, refusalBy } = battleAbilities;
    const [modifier] =
      unit[source] > 0
        ? [...inForce(game, unit, 'modify', 'dice'), ...inForce(game, unit, 'modify', source)]
        : [];
    return modifier
      ? refusalBy(modifier, { what: 'attack' })
      : refusal('battle.engage.dice', `no-${source}`, { form });
  }
  if (suitable.length > 0) return undefined;
  return ban ? battleAbilities.refusalBy(ban) : refusal('battle.engage.dice', 'no-dice', { form });
}

/** The next kind of die on offer, and how many of it may be taken. */
function offer(game: Battle): { die?: string; most: number; isLastChance: boolean } {
  const { taken } = engageOf(game);
  const { suitable, most } = diceFor(game, activeAdventurer(game), formOf(game));
  const count = taken.reduce((sum, kind) => sum + kind.count, 0);
  const left = suitable.filter((die) => taken.every((kind) => kind.die !== die));
  const alike = left.filter((die) => die === left[0]).length;
  return {
    die: left[0],
    most: Math.max(0, Math.min(alike, most - count)),
    isLastChance: count === 0 && alike === left.length,
  };
}

export function diceAreChosen(game: Battle): boolean {
  return offer(game).most === 0;
}

/** Asked one kind of die at a time. */
export function diceDecision(rules: AbilityRules<Battle>): Decision<Battle, BattleEvent> {
  // turn.engage: the last kind cannot be passed over if no die has been taken and no ability would fire.
  const fewest = (game: Battle): number =>
    offer(game).isLastChance && !needsNoDice(game, rules, engageOf(game).targets) ? 1 : 0;
  return {
    ask(game) {
      const { die, most } = offer(game);
      const least = fewest(game);
      const events: BattleEvent[] = [];
      // Only a correction can leave no die on offer, and a question with no answer has it refused.
      for (let count = least; die !== undefined && count <= most; count++)
        events.push({ type: 'take-dice', die, count });
      return askParty('dice', 'battle.engage.dice', events, { unit: activeUnit(game).id, die });
    },
    judge(game, event) {
      if (event.type !== 'take-dice') return undefined;
      const { die, most } = offer(game);
      const least = fewest(game);
      const { ban } = diceFor(game, activeAdventurer(game), formOf(game));
      if (ban && event.die !== COMBAT_DIE.id) return battleAbilities.refusalBy(ban);
      if (event.die !== die) return refusal('battle.engage.dice', 'other-die', { die });
      if (event.count === 0 && least > 0) return refusal('battle.turn.engage', 'needs-a-die');
      return refusal('battle.engage.dice', 'wrong-count', { die, least, most });
    },
  };
}

/** What lets the active unit roll this face again. */
export function rerollOf(game: Battle, shown: Shown): Held<Unit> | undefined {
  return battleAbilities.allows(game, activeUnit(game), 'reroll', {
    face: numberOn(game, shown) ?? shown.face,
  });
}

export function rerollsMisses(game: Battle): boolean {
  const { isReroll, shown } = must(game.roll, 'a roll');
  return (
    battleAbilities.all(game, 'allow', 'reroll').length > 0 &&
    diceAreRolled(game) &&
    !isReroll &&
    shown.some((one) => rerollOf(game, one))
  );
}

export function distinctSlots<S extends Slot>(slots: readonly S[]): S[] {
  return slots.filter(
    (slot, i) => slots.findIndex(({ die, value }) => die === slot.die && value === slot.value) === i,
  );
}

/** engage.resolve: a die that shows a number goes to a free slot, in defensive form or if it is of a kind that does. */
export function slottableDice(game: Battle): SlotEvent[] {
  const { form, rolled } = engageOf(game);
  return rolled.flatMap((shown) => {
    const [die, value = 0] = [shown.die.name, numberOn(game, shown)];
    return value > 0 && (form === 'defensive' || dieSheet(game, die).slots)
      ? [{ type: 'slot', die, value }]
      : [];
  });
}

export function hasDiceToSlot(game: Battle): boolean {
  return slottableDice(game).length > 0;
}

export function allDiceFitSlots(game: Battle): boolean {
  return slottableDice(game).length + activeAdventurer(game).slots.length <= ACTIVE_SLOTS;
}

export function slotsAreFull(game: Battle): boolean {
  return activeAdventurer(game).slots.length === ACTIVE_SLOTS;
}

export const slotDecision: Decision<Battle, BattleEvent> = {
  ask(game) {
    const events = distinctSlots(slottableDice(game));
    return askParty('slot', 'battle.engage.resolve', events, { unit: activeUnit(game).id });
  },
};

function rolledKinds(game: Battle): string[] {
  return [...new Set(engageOf(game).rolled.map(({ die }) => die.name))].sort();
}

export function rolledDiceAreAlike(game: Battle): boolean {
  const { rolled } = engageOf(game);
  return rolled.every(({ die }) => die.name === rolled[0]?.die.name);
}

/** track.queue: dice that arrive together join in the player's order. */
export const coolingDecision: Decision<Battle, BattleEvent> = {
  ask(game) {
    const events = rolledKinds(game).map((die): BattleEvent => ({ type: 'cool', die }));
    return askParty('cool', 'battle.track.queue', events, { unit: activeUnit(game).id });
  },
};
