// What became of each ability that was set off, worked out from how the stack changed.
import type { Trigger } from '../model/ability.js';
import type { Game } from '../model/game.js';
import { type ChartStep, stepsOf } from './chart-steps.js';
import type { Trial } from './running/trial.js';

export interface Fate<G extends Game> {
  readonly trigger: Trigger;
  /** The step that took it off the stack, to resolve it or to drop it. */
  readonly step: ChartStep<G>;
  readonly isTaken: boolean;
  /** The ability that was resolving when it was set off, the one that had set that off, and so on. */
  readonly causes: readonly Trigger[];
}

export function setOffBy({ before, after }: ChartStep<Game>): Trigger[] {
  if (before.pending === after.pending) return [];
  const waiting = new Set(before.pending);
  return after.pending.filter((trigger) => !waiting.has(trigger));
}

export function fatesOf<G extends Game>(game: Trial<G>): Fate<G>[] {
  const causesOf = new Map<Trigger, readonly Trigger[]>();
  const fates: Fate<G>[] = [];
  let resolving: readonly Trigger[] = [];
  for (const step of stepsOf(game)) {
    const { before, after } = step;
    if (before.pending === after.pending) continue;
    for (const trigger of setOffBy(step)) causesOf.set(trigger, before.firing ? resolving : []);
    const left = new Set(after.pending);
    const gone = before.pending.filter((trigger) => !left.has(trigger));
    const begun = before.firing ? null : after.firing;
    const taken = gone.find(
      ({ owner, ability }) => owner === begun?.owner && ability.name === begun.ability.name,
    );
    if (taken) resolving = [taken, ...(causesOf.get(taken) ?? [])];
    for (const trigger of gone)
      fates.push({ trigger, step, isTaken: trigger === taken, causes: causesOf.get(trigger) ?? [] });
  }
  return fates;
}
