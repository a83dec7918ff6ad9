import type { AnyStateMachine } from 'xstate';
import type { Added } from '../machines/bind.js';
import type { Effect, Kit } from '../model/ability.js';
import { mergeTranslations, type Rules, type Translations } from '../model/catalogue.js';
import { own } from '../model/json.js';
import { isRulesMachine } from '../play/choices.js';
import { hint } from '../scenario/words.js';

/** What a designer adds in code to one of our rule sets. */
export interface Extension<G> extends Added<G> {
  /** Catalogue entries for the rule ids that the additions cite. */
  readonly rules?: Rules;
}

export interface Extensible<G, Self> {
  /** The same rules, with more effects and skills (or talents) for scenarios to use. */
  extend(extension: Extension<G>): Self;
  /** One of its effects, to build another from. */
  effect(name: string): Effect<G>;
}

function join<G>(first: Extension<G>, second: Extension<G>): Extension<G> {
  return {
    effects: { ...first.effects, ...second.effects },
    skills: { ...first.skills, ...second.skills },
    rules: { ...first.rules, ...second.rules },
    phrases: first.phrases ? mergeTranslations(first.phrases, second.phrases) : second.phrases,
  };
}

/** What `extend` keeps of a copy of the rule set: a machine from `provide()`, and added languages. */
interface Kept {
  readonly machine: AnyStateMachine;
  readonly texts?: Translations;
}

/** `create` makes the rule set from all that has been added to it so far. */
export function extensible<G, Self extends Kept>(
  id: string,
  { effects }: Kit<G>,
  soFar: Extension<G> | undefined,
  create: (extension: Extension<G>) => Self,
): Extensible<G, Self> {
  return {
    extend(this: Partial<Kept> | undefined, more) {
      const made = create(join(soFar ?? {}, more));
      const extended = this?.texts ? { ...made, texts: mergeTranslations(this.texts, more.phrases) } : made;
      const [from, to] = [this?.machine, extended.machine];
      return isRulesMachine(from) && isRulesMachine(to)
        ? { ...extended, machine: to.providedAs(from) }
        : extended;
    },
    effect(name) {
      const effect = own(effects, name);
      if (effect) return effect;
      throw new RangeError(`${id} has no effect "${name}"; ${hint(name, Object.keys(effects))}`);
    },
  };
}
