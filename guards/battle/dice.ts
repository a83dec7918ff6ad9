import type { AbilityRules } from '../../model/ability.js';
import {
  activeAdventurer,
  activeUnit,
  type Battle,
  type BattleEvent,
  engageOf,
  formOf,
  type Slot,
  type SlotEvent,
} from '../../model/battle/battle.js';
import { ACTIVE_SLOTS, type DieSheet, diceOf, type Form } from '../../model/battle/scenario.js';
import { type Decision, type Refusal, refusal } from '../../model/decision.js';
import { must } from '../../model/json.js';
import { diceAreRolled } from '../dice.js';
import { askParty } from './ask.js';
import { needsNoDice } from './diceless.js';

export function dieSheet({ scenario }: Battle, die: string): DieSheet {
  for (const sheet of diceOf(scenario)) if (sheet.id === die) return sheet;
  return must<DieSheet>(undefined, 'a known die');
}

/** engage.dice: the ready dice that suit the form, and how many dice it allows. */
function diceFor(game: Battle, form: Form): { suitable: string[]; most: number } {
  const { ready, magicka, stamina } = activeAdventurer(game);
  return {
    suitable: ready.filter((die) => dieSheet(game, die).forms.includes(form)),
    most: form === 'magic' ? magicka : stamina,
  };
}

export function whyNoDice(game: Battle, form: Form): Refusal | undefined {
  const { suitable, most } = diceFor(game, form);
  if (most === 0)
    return refusal('battle.engage.dice', form === 'magic' ? 'no-magicka' : 'no-stamina', { form });
  return suitable.length === 0 ? refusal('battle.engage.dice', 'no-dice', { form }) : undefined;
}

/** The next kind of die on offer, and how many of it may be taken. */
function offer(game: Battle): { die?: string; most: number; isLastChance: boolean } {
  const { taken } = engageOf(game);
  const { suitable, most } = diceFor(game, formOf(game));
  const count = taken.reduce((sum, kind) => sum + kind.count, 0);
  const left = suitable.filter((die) => taken.every((kind) => kind.die !== die));
  const alike = left.filter((die) => die === left[0]).length;
  return {
    die: left[0],
    most: Math.min(alike, most - count),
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
      const { die: kind, most } = offer(game);
      const die = must(kind, 'a die on offer');
      const least = fewest(game);
      const events: BattleEvent[] = [];
      for (let count = least; count <= most; count++) events.push({ type: 'take-dice', die, count });
      return askParty('dice', 'battle.engage.dice', events, { unit: activeUnit(game).id, die });
    },
    judge(game, event) {
      if (event.type !== 'take-dice') return undefined;
      const { die, most } = offer(game);
      const least = fewest(game);
      if (event.die !== die) return refusal('battle.engage.dice', 'other-die', { die });
      if (event.count === 0 && least > 0) return refusal('battle.turn.engage', 'needs-a-die');
      return refusal('battle.engage.dice', 'wrong-count', { die, least, most });
    },
  };
}

export function rerollsMisses(game: Battle): boolean {
  const { isReroll, shown } = must(game.roll, 'a roll');
  return (
    activeUnit(game).skills.includes('aggressive') &&
    diceAreRolled(game) &&
    !isReroll &&
    shown.some(({ face }) => face === 0)
  );
}

export function distinctSlots<S extends Slot>(slots: readonly S[]): S[] {
  return slots.filter(
    (slot, i) => slots.findIndex(({ die, value }) => die === slot.die && value === slot.value) === i,
  );
}

/** engage.resolve: in defensive form, a die that shows a number goes to a free slot. */
export function slottableDice(game: Battle): SlotEvent[] {
  return engageOf(game).rolled.flatMap(({ die, face }) =>
    typeof face === 'number' && face > 0 ? [{ type: 'slot', die: die.name, value: face }] : [],
  );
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
