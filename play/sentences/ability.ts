// An ability, a modifier or a restriction in words.
import { type Ability, type EffectSpec, PASSIVE_EFFECTS, type PassiveEffect } from '../../model/ability.js';
import type { Written } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import type { RuleSet } from '../rule-set.js';
import { FormulaSayer, parsed } from './formula.js';
import { asSentence, Grammar, type Noun } from './grammar.js';
import { concernsOneUnit } from './parts.js';

type WrittenEffect = Partial<Omit<EffectSpec, 'range'>> & Pick<Written, 'range'>;

const PRICES = ['life', 'move', 'attack', 'retaliation'] as const;
const LIMITING = ['set', 'atMost', 'atLeast'] as const;

const formulaOf = (written: number | string) => parsed(String(written));

function modified(grammar: Grammar, formulas: FormulaSayer, who: Noun, what: string): Noun {
  const key = grammar.first(`modify.${what}`);
  return key ? grammar.noun(key, { who }) : grammar.owned(who, formulas.stat(what));
}

class AbilitySayer {
  private readonly grammar: Grammar;
  private readonly ability: Written;
  private readonly passive: PassiveEffect | undefined;
  private readonly formulas: FormulaSayer;

  constructor(grammar: Grammar, ability: Written) {
    this.grammar = grammar;
    this.ability = ability;
    this.passive = PASSIVE_EFFECTS.find((effect) => ability[effect] !== undefined);
    this.formulas = new FormulaSayer(grammar, this.passive ? ability[this.passive] : ability.when);
  }

  private figure(written: number | string, it = this.formulas.self): number | string {
    if (written === 'N') return written;
    const meant = own(this.grammar.ruleSet.sentences?.amounts ?? {}, String(written)) ?? written;
    return this.formulas.figure(formulaOf(meant), it);
  }

  private recipients({ to = 'self', range, pick, effect }: WrittenEffect): Noun {
    const { grammar, formulas } = this;
    const group = formulas.noun(parsed(to), formulas.self);
    const isNarrowed =
      range !== undefined &&
      group !== formulas.self &&
      effect !== 'teleport' &&
      this.ability.when !== 'opponent-entering';
    const near = isNarrowed
      ? grammar.noun(group.isPlural ? 'within' : 'within.one', { group, range }, { isPlural: group.isPlural })
      : group;
    return pick && near.isPlural ? grammar.noun('pick', { group: near }) : near;
  }

  /** What `it` stands for in the formulas about these units. */
  private each(who: Noun): Noun {
    return who.isPlural ? this.formulas.member : who;
  }

  private amount({ amount = 1, dice }: WrittenEffect, it: Noun): number | string {
    if (typeof amount === 'object') return this.amount({ dice: amount.roll }, it);
    if (dice === undefined) return this.figure(amount, it);
    return this.formulas.letterFor(this.grammar.text('roll', { dice: this.figure(dice, it) }));
  }

  private effect(step: WrittenEffect): string {
    const { grammar, formulas } = this;
    const { effect = '', status, stat, unit, at, which, from, into, source, range = 1 } = step;
    const who = this.recipients(step);
    const isStatus = own(grammar.ruleSet.sentences?.statuses ?? {}, effect) !== undefined;
    const variant = at ? 'at' : source ? 'source' : step.each && 'each';
    const key =
      grammar.first(`effect.${effect}.${variant}`, `effect.${effect}`) ??
      (isStatus ? 'effect.gain-status' : 'effect');
    const place = (prefix: string, word?: string): string =>
      word === undefined
        ? ''
        : grammar.text(grammar.first(`${prefix}.${word}`) ?? prefix, { word: grammar.keyword(word) });
    const clause = grammar.text(key, {
      who,
      at,
      range,
      source: source && formulas.noun(parsed(source), formulas.self),
      amount: this.amount(step, this.each(who)),
      effect: grammar.quoted(effect),
      status: grammar.keyword(status ?? effect),
      stat: stat && formulas.stat(stat),
      unit: unit && grammar.quoted(unit),
      which: place('which', which),
      from: place('from', from),
      into: place('into', into),
    });
    return step.as ? grammar.text('as', { clause, kind: grammar.text(`as.${step.as}`) }) : clause;
  }

  private modifier(who: Noun, what: string): string {
    const { grammar, formulas, ability } = this;
    const it = this.each(who);
    const stat = formulas.stat(what);
    const key = grammar.first(`modify.${what}`);
    const subject = modified(grammar, formulas, who, what);
    const changes = LIMITING.flatMap((name) => {
      const written = ability[name];
      if (written === undefined) return [];
      const formula = formulaOf(written);
      const phrase = grammar.first(formula.is === 'number' ? `${name}.figure` : name) ?? name;
      return [grammar.text(phrase, { value: formulas.noun(formula, it) })];
    });
    if (ability.add !== undefined) {
      const added = formulaOf(ability.add);
      const way = added.is === 'minus' ? 'less' : 'more';
      const amount = ability.add === 'N' ? 'N' : formulas.figure(added.is === 'minus' ? added.of : added, it);
      const whole = changes.length === 0 && grammar.first(`${way}.${what}`, key ? '' : `${way}.stat`);
      if (whole) return grammar.text(whole, { who, stat, amount });
      changes.splice(ability.set === undefined ? 0 : 1, 0, grammar.text(way, { amount }));
    }
    return grammar.text('modified', { subject, changes: grammar.list('next', changes) });
  }

  private restriction(who: Noun, effect: PassiveEffect, what: string): string {
    const { grammar } = this;
    const { status } = this.ability;
    const key = `${effect}.${what}`;
    return grammar.text(grammar.first(status === undefined ? key : `${key}.named`, key) ?? effect, {
      who,
      what: grammar.quoted(what),
      status: status && grammar.keyword(status),
    });
  }

  private standing(effect: PassiveEffect): string {
    const { grammar, formulas, ability } = this;
    const what = ability[effect] ?? '';
    const who = this.recipients(ability);
    const clause = effect === 'modify' ? this.modifier(who, what) : this.restriction(who, effect, what);
    if (ability.if === undefined) return clause;
    return grammar.text('provided', { clause, test: formulas.clause(parsed(ability.if), this.each(who)) });
  }

  private conditional(step: WrittenEffect): string {
    const { grammar, formulas } = this;
    const test = step.if && formulas.clause(parsed(step.if), formulas.self);
    const clause = this.effect(step);
    return test ? grammar.text('if', { test, clause }) : clause;
  }

  private timed(): string {
    const { grammar, ability } = this;
    const { when = '', range, hexes } = ability;
    const variants = [hexes && 'hexes', range !== undefined && 'range', this.isOfTable() && 'table'];
    const key = grammar.first(...variants.flatMap((variant) => (variant ? `when.${when}.${variant}` : [])));
    return grammar.text('timed', {
      when: key
        ? grammar.text(key, { range, hexes: grammar.list('or', hexes ?? []) })
        : timing(grammar, when),
      clause: this.conditional(ability),
    });
  }

  private isOfTable(): boolean {
    const { isHouse, for: group, ofSkill, ofStatus } = this.ability;
    return isHouse === true && [group, ofSkill, ofStatus].every((part) => part === undefined);
  }

  /** A house rule says whom "it" is. */
  private introduced(clause: string): string {
    const { grammar, formulas, ability } = this;
    if (ability.for !== undefined)
      return grammar.text('for', { group: formulas.noun(parsed(ability.for), formulas.self), clause });
    const concernsOne = concernsOneUnit(ability, grammar.ruleSet.sentences?.vocabulary);
    return this.isOfTable() && concernsOne ? grammar.text('for.any', { clause }) : clause;
  }

  private terms(): string[] {
    const { grammar, formulas, ability } = this;
    const { pay = {}, cost, uses, hexes, aiIf, aiPicks } = ability;
    const prices = [
      ...(cost ? [grammar.text('price.cost', { cost })] : []),
      ...(pay.hp === undefined ? [] : [grammar.text('price.hp', { hp: this.figure(pay.hp) })]),
      ...PRICES.filter((price) => pay[price]).map((price) => grammar.text(`price.${price}`)),
    ];
    const aiTest = aiIf && parsed(aiIf);
    const isNever = aiTest && aiTest.is === 'truth' && !aiTest.value;
    return [
      prices.length > 0 && formulas.explained(grammar.text('price', { prices: grammar.list('and', prices) })),
      hexes && ability.when !== 'entering' && grammar.text('hexes', { hexes: grammar.list('and', hexes) }),
      ability.may && grammar.text('may'),
      ability.oncePerTurn && grammar.text('oncePerTurn'),
      uses !== undefined && grammar.text(uses === 1 ? 'uses.once' : 'uses', { uses }),
      ability.evenIfDefeated && grammar.text('evenIfDefeated'),
      aiTest &&
        formulas.explained(
          grammar.text(isNever ? 'aiIf.never' : 'aiIf', { test: formulas.clause(aiTest, formulas.self) }),
        ),
      aiPicks &&
        formulas.explained(grammar.text('aiPicks', { group: formulas.noun(parsed(aiPicks), formulas.self) })),
    ].filter((term) => typeof term === 'string');
  }

  /** Its first effect alone, as a clause. */
  clause(): string {
    return this.formulas.explained(this.conditional(this.ability));
  }

  say(): string {
    const { grammar, formulas, ability, passive } = this;
    const first = formulas.explained(this.introduced(passive ? this.standing(passive) : this.timed()));
    const sequels = (ability.afterwards ?? []).map((step) =>
      formulas.explained(
        grammar.text(step.if ? 'afterwards.if' : 'afterwards', { clause: this.conditional(step) }),
      ),
    );
    return [first, ...sequels, ...this.terms()].map(asSentence).join(' ');
  }
}

/** Any other timing is a phase of the designer's own, or else a moment that their own rule set has named. */
export function timing(grammar: Grammar, when: string): string {
  const other = grammar.ruleSet.sentences ? 'when' : 'moment';
  return grammar.text(grammar.first(`when.${when}`) ?? other, { phase: grammar.quoted(when) });
}

/** The number that a modifier changes, as its owner's. */
export function sayModified(grammar: Grammar, what: string): string {
  const formulas = new FormulaSayer(grammar);
  return modified(grammar, formulas, formulas.self, what).say();
}

export function sayAbility(grammar: Grammar, ability: Written): string {
  return new AbilitySayer(grammar, ability).say();
}

/** An effect that has no timing of its own, such as that of a die's face, as a clause. */
export function sayEffect(grammar: Grammar, effect: EffectSpec): string {
  return new AbilitySayer(grammar, effect).clause();
}

/** An ability, a modifier or a restriction as sentences made from its parts. It may be as a scenario writes it. */
export function describeAbility(ruleSet: RuleSet, ability: Partial<Ability>, language = 'en'): string {
  return sayAbility(new Grammar(ruleSet, language), ability);
}
