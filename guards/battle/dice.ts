import {
  type Adventurer,
  activeAdventurer,
  activeUnit,
  type Battle,
  type BattleEvent,
  engageOf,
  type Slot,
} from '../../model/battle/battle.js';
import { ACTIVE_SLOTS, type DieSheet, diceOf, type Form } from '../../model/battle/scenario.js';
import { type Decision, refusal } from '../../model/decision.js';
import { must } from '../../model/json.js';
import { diceAreRolled } from '../dice.js';
import { askParty } from './ask.js';

export function dieSheet(game: Battle, die: string): DieSheet {
  return must(
    diceOf(game.scenario).find(({ id }) => id === die),
    'a known die',
  );
}

/** engage.dice */
function diceLimit(unit: Adventurer, form: Form): number {
  return form === 'magic' ? unit.magicka : unit.stamina;
}

function suitableDice(game: Battle, unit: Adventurer, form: Form): string[] {
  return unit.ready.filter((die) => dieSheet(game, die).forms.includes(form));
}

export function hasDiceFor(game: Battle, unit: Adventurer, form: Form): boolean {
  return diceLimit(unit, form) > 0 && suitableDice(game, unit, form).length > 0;
}

/** The dice still on offer, and how many of them may yet be taken. */
function offer(game: Battle): { dice: string[]; room: number; hasNone: boolean } {
  const unit = activeAdventurer(game);
  const { taken } = engageOf(game);
  const form = must(engageOf(game).form, 'a form');
  const count = taken.reduce((sum, kind) => sum + kind.count, 0);
  const dice = suitableDice(game, unit, form).filter((die) => taken.every((kind) => kind.die !== die));
  return { dice, room: diceLimit(unit, form) - count, hasNone: count === 0 };
}

export function diceAreChosen(game: Battle): boolean {
  const { dice, room } = offer(game);
  return dice.length === 0 || room === 0;
}

/** Asked one kind of die at a time. The last kind cannot be passed over if no die has been taken. */
export const diceDecision: Decision<Battle, BattleEvent> = {
  ask(game) {
    const { dice, room, hasNone } = offer(game);
    const die = must(dice[0], 'a die on offer');
    const alike = dice.filter((other) => other === die).length;
    const least = hasNone && alike === dice.length ? 1 : 0;
    const counts = Array.from({ length: Math.min(alike, room) - least + 1 }, (_, i) => least + i);
    const events = counts.map((count): BattleEvent => ({ type: 'take-dice', die, count }));
    return askParty('dice', 'battle.engage.dice', events, { unit: activeUnit(game).id, die });
  },
  judge(game, { type, count }) {
    const { room } = offer(game);
    const isTooMany = type === 'take-dice' && typeof count === 'number' && count > room;
    return isTooMany ? refusal('battle.engage.dice', 'too-many-dice', { most: room }) : undefined;
  },
};

export function rerollsMisses(game: Battle): boolean {
  const { isReroll, shown } = must(game.roll, 'a roll');
  return (
    activeUnit(game).skills.includes('aggressive') &&
    diceAreRolled(game) &&
    !isReroll &&
    shown.some(({ face }) => face === 0)
  );
}

export function distinctSlots(slots: readonly Slot[]): Slot[] {
  return slots.filter(
    (slot, i) => slots.findIndex(({ die, value }) => die === slot.die && value === slot.value) === i,
  );
}

/** engage.resolve: in defensive form, a die that shows a number goes to a free slot. */
export function slottableDice(game: Battle): Slot[] {
  const { form, rolled } = engageOf(game);
  if (form !== 'defensive') return [];
  return rolled.flatMap(({ die, face }) =>
    typeof face === 'number' && face > 0 ? [{ die: die.name, value: face }] : [],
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
    const events = distinctSlots(slottableDice(game)).map((slot): BattleEvent => ({ type: 'slot', ...slot }));
    return askParty('slot', 'battle.engage.resolve', events, { unit: activeUnit(game).id });
  },
};

function rolledKinds(game: Battle): string[] {
  return [...new Set(engageOf(game).rolled.map(({ die }) => die.name))].sort();
}

export function rolledDiceAreAlike(game: Battle): boolean {
  return rolledKinds(game).length <= 1;
}

/** track.queue: dice that arrive together join in the player's order. */
export const coolingDecision: Decision<Battle, BattleEvent> = {
  ask(game) {
    const events = rolledKinds(game).map((die): BattleEvent => ({ type: 'cool', die }));
    return askParty('cool', 'battle.track.queue', events, { unit: activeUnit(game).id });
  },
};
