import { remembered } from '../guards/legality.js';
import { mergeTranslations, type Translations } from '../model/catalogue.js';
import type { Choice, Decision } from '../model/decision.js';
import type { Game } from '../model/game.js';
import { FURTHER_MOVEMENT_PHRASES } from '../texts/index.js';
import type { Rulebook } from './chart.js';
import { checkChart } from './dialect.js';
import { withEffectSteps } from './effect-steps.js';
import { learnPhrases } from './known-phrases.js';
import { createMachine } from './xstate/create.js';
import type { RulesMachine } from './xstate/rules-machine.js';

/** Phrases that lie beneath a machine's own. */
interface Inherited {
  readonly phrases: Translations;
  /** The machine is a stock one with a designer's additions. */
  readonly isExtension: boolean;
}

/** As `defineMachine`, with only the phrases that it is given, so that a bundle carries no others. */
export function bindMachine<
  G extends Game,
  E extends Choice,
  GuardName extends string,
  ActionName extends string,
  DecisionName extends string,
>(written: Rulebook<G, E, GuardName, ActionName, DecisionName>, inherited: Inherited): RulesMachine<G, E> {
  const decisions = Object.entries<Decision<G, E>>(written.decisions).map(([name, one]) => [
    name,
    remembered(one),
  ]);
  const phrases = mergeTranslations(inherited.phrases, written.phrases);
  const languages = written.languages ?? Object.keys(written.phrases ?? {});
  const rulebook = withEffectSteps<G, E>({
    ...written,
    phrases,
    languages,
    decisions: Object.fromEntries(decisions),
  });
  checkChart(rulebook);
  learnPhrases(rulebook.id, phrases, inherited.isExtension);
  return createMachine(rulebook);
}

/** Binds a chart to its guards, actions and decisions, by name. The result is an ordinary XState machine. */
export function defineMachine<
  G extends Game,
  E extends Choice,
  GuardName extends string,
  ActionName extends string,
  DecisionName extends string,
>(written: Rulebook<G, E, GuardName, ActionName, DecisionName>): RulesMachine<G, E> {
  // A game of one's own may use any of the movement rules.
  return bindMachine(written, { phrases: FURTHER_MOVEMENT_PHRASES, isExtension: false });
}
