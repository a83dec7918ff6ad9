import { remembered } from '../guards/legality.js';
import type { Kit } from '../model/ability.js';
import { mergeTranslations, type Translations } from '../model/catalogue.js';
import type { Choice } from '../model/decision.js';
import type { Game } from '../model/game.js';
import type { Rulebook } from './chart.js';
import { withEffectSteps, withEndingByEffect } from './effect-steps.js';
import { learnPhrases } from './known-phrases.js';
import { createMachine } from './xstate/create.js';
import type { RulesMachine, Typing } from './xstate/rules-machine.js';

/** A rulebook as it is played. It has only the phrases that it is given, so that a bundle carries no others. */
export function bound<G extends Game, E extends Choice>(
  written: Rulebook<G, E>,
  beneath: Translations,
): Rulebook<G, E> {
  const decisions = Object.entries(written.decisions).map(([name, one]) => [name, remembered(one)]);
  return withEffectSteps<G, E>({
    ...written,
    phrases: mergeTranslations(beneath, written.phrases),
    languages: written.languages ?? Object.keys(written.phrases ?? {}),
    decisions: Object.fromEntries(decisions),
  });
}

/** `isExtension`: it is a stock machine with a designer's additions. */
export function machineFrom<G extends Game, E extends Choice, T extends Typing = Typing>(
  rulebook: Rulebook<G, E>,
  isExtension: boolean,
): RulesMachine<G, E, T> {
  learnPhrases(rulebook.id, rulebook.phrases ?? { en: {} }, isExtension);
  return createMachine(rulebook);
}

export interface Added<G> extends Partial<Kit<G>> {
  /** Words for the journal entries that the additions write. */
  readonly phrases?: Translations;
}

/** The tests check the charts of our own rule sets, so an app does not carry the checker. */
export function stockMachine<G extends Game, E extends Choice, T extends Typing>(
  rulebook: Rulebook<G, E>,
  { effects = {}, phrases }: Added<G> = {},
): RulesMachine<G, E, T> {
  const hasOwnEffects = Object.keys(effects).length > 0;
  return machineFrom(hasOwnEffects ? withEndingByEffect(rulebook) : rulebook, phrases !== undefined);
}
