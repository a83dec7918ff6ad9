import type { ChartTexts } from '../../texts/en/chart.js';
import { type LabelKind, label, stateDescription } from '../catalogue.js';
import type { RuleSet } from '../rule-set.js';
import type { ChartState, ChartTransition } from './graph.js';
import { chartTexts } from './texts.js';

/** The names of a chart, in a player's words. */
export class Wording {
  readonly ruleSet: RuleSet;
  readonly language: string;
  readonly texts: ChartTexts;

  constructor(ruleSet: RuleSet, language: string) {
    this.ruleSet = ruleSet;
    this.language = language;
    this.texts = chartTexts(language, ruleSet);
  }

  name(kind: LabelKind, name: string): string {
    return label(this.ruleSet, kind, name, this.language);
  }

  state({ key, parent }: ChartState): string {
    if (parent) return this.name('state', key);
    const game = this.name('word', key);
    return game.charAt(0).toUpperCase() + game.slice(1);
  }

  /** Every resolving state has the same steps, so a step is named after its state. */
  fullName(state: ChartState): string {
    const { parent } = state;
    return parent?.isResolving ? `${this.state(parent)} › ${this.state(state)}` : this.state(state);
  }

  description(state: ChartState): string {
    return stateDescription(this.ruleSet, state, this.language);
  }

  actions(names: readonly string[]): string {
    return names.map((name) => this.name('action', name)).join(', ');
  }

  /** What sets a transition off. Nothing, for the only way on. */
  trigger(transition: ChartTransition, guards = transition.guards): string {
    const { event } = transition;
    if (event !== undefined) return this.name('event', event);
    if (guards.length === 0) return branchesOf(transition.source).length > 1 ? this.texts.otherwise : '';
    return `${this.texts.if} ${guards.map((guard) => this.name('guard', guard)).join(` ${this.texts.and} `)}`;
  }
}

/** `resolving` puts this guard on every way out of its state, whose badge stands for it. */
export const NOTHING_PENDING = 'nothingIsPending';

export function ownGuards({ source, guards }: ChartTransition): readonly string[] {
  return source.isResolving ? guards.filter((guard) => guard !== NOTHING_PENDING) : guards;
}

/** The transitions that a state tries in order. */
export function branchesOf({ transitions }: ChartState): ChartTransition[] {
  return transitions.filter((transition) => transition.event === undefined);
}
