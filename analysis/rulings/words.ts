// Expectations, events and questions in words.
import { type Expectation, NO_OUTCOME } from '../../model/claims.js';
import type { Choice, Question } from '../../model/decision.js';
import { isList, isObject, type Values } from '../../model/json.js';
import { label } from '../../play/catalogue.js';
import type { RuleSet } from '../../play/rule-set.js';
import { sayCondition } from '../../play/sentences/definitions.js';
import { asSentence, Grammar } from '../../play/sentences/grammar.js';
import { type Describable, findPhrase, nameOf, tell, tellChoice, tellWord } from '../../play/tell.js';
import { phrasesOf } from '../../play/topics.js';
import type { rulingTexts } from '../../texts/en/rulings.js';
import { RULING_TEXTS } from '../../texts/index.js';
import { fill, unfilled } from '../../texts/template.js';

type Key = keyof typeof rulingTexts;

const MOST_CHOICES = 8;

export function rulingText(key: Key, values: Values, language: string, ruleSet?: RuleSet): string {
  const phrase = phrasesOf('rulings', RULING_TEXTS, language, ruleSet)(key);
  const show = (text: string, style: string): string =>
    ruleSet ? (style === 'word' ? tellWord : nameOf)(ruleSet, text, language) : text;
  return fill(phrase.text, values, phrase.language, show);
}

/** As a ruling's file has it. */
export function asWritten(value: unknown): string {
  if (isList(value)) return `[${value.map(asWritten).join(', ')}]`;
  if (!isObject(value)) return String(value);
  const fields = Object.entries(value).map(([key, part]) => `${key}: ${asWritten(part)}`);
  return `{ ${fields.join(', ')} }`;
}

export class Words {
  readonly grammar: Grammar;
  private readonly ruleSet: RuleSet;
  private readonly language: string;

  constructor(ruleSet: RuleSet, language: string) {
    this.grammar = new Grammar(ruleSet, language);
    this.ruleSet = ruleSet;
    this.language = language;
  }

  /** The same language, for a rule set with other house rules. */
  of(ruleSet: RuleSet): Words {
    return new Words(ruleSet, this.language);
  }

  text(key: Key, values: Values = {}): string {
    return rulingText(key, values, this.language, this.ruleSet);
  }

  /** With the keyword that a ruling would write for it, in a language whose readers can use that. */
  withKey(text: string, key: string): string {
    return this.text('with-key', { text, key });
  }

  option(name: string): string {
    return label(this.ruleSet, 'option', name, this.language);
  }

  tell(item: Describable): string {
    return tell(this.ruleSet, item, this.language);
  }

  title(rule: string | undefined): string | undefined {
    return rule && label(this.ruleSet, 'rule', rule, this.language);
  }

  /** Has the rule set a phrase of this key that these values fill? */
  private canSay(key: string, values: Values): boolean {
    const phrase = findPhrase(this.ruleSet, [key], this.language);
    return phrase !== undefined && unfilled(phrase.text, values).length === 0;
  }

  event(event: Choice): string {
    if (event.type === 'correct')
      return this.tell({ ...event, type: 'corrected', rule: 'table.correction' }).replace(/\.$/, '');
    return this.canSay(`choice.${event.type}`, event)
      ? tellChoice(this.ruleSet, {}, event, this.language)
      : label(this.ruleSet, 'event', event.type, this.language);
  }

  asking(question: Question): string {
    return this.text('asked', {
      by: question.chance ? undefined : question.by,
      question: this.tell(question),
    });
  }

  choices({ events }: Question): string {
    const more = events.length - MOST_CHOICES;
    return this.text('choices', {
      events: events.slice(0, MOST_CHOICES).map(asWritten).join(', '),
      more: more > 0 && more,
    });
  }

  ends(unit: string, hexes: readonly string[], mayStay: boolean | undefined): string {
    const staying = mayStay === undefined ? [] : [this.text(mayStay ? 'stays' : 'stays.not')];
    return [this.text(hexes.length > 0 ? 'ends' : 'ends.none', { unit, hexes }), ...staying].join(' ');
  }

  targets(units: readonly string[]): string {
    return this.text(units.length > 0 ? 'targets' : 'targets.none', { units });
  }

  listed(type: NonNullable<Expectation['journal']>, units: readonly string[]): string {
    return this.text(`journal.${type}`, { units: units.length > 0 ? units : this.text('nobody') });
  }

  /** `waiting` supplies the figures that the words of an expected question need. */
  expectation(expected: Expectation, waiting?: Question): string {
    const { holds, refused, accepted, ends, outcome, asked, targets, journal, unit, by, winner } = expected;
    const rule = this.title(expected.rule);
    if (holds !== undefined) return asSentence(sayCondition(this.grammar, holds));
    if (refused) return this.text('refused', { event: this.event(refused), rule });
    if (accepted) return this.text('accepted', { event: this.event(accepted) });
    if (expected.offered) return this.text('offered', { event: this.event(expected.offered) });
    if (ends) return this.ends(unit ?? '', ends, expected.mayStay);
    if (targets) return this.targets(targets);
    if (journal) return this.listed(journal, expected.units ?? []);
    if (outcome === NO_OUTCOME) return this.text('outcome.none');
    if (outcome !== undefined)
      return this.text('outcome', {
        outcome: label(this.ruleSet, 'word', outcome, this.language),
        winner,
        rule,
      });
    const known = waiting?.kind === asked ? waiting : undefined;
    const item = { ...known, type: 'question', rule: '', kind: asked, ...(unit !== undefined && { unit }) };
    const question = this.canSay(`question.${asked}`, item) ? this.tell(item) : this.text('asked.kind', item);
    return this.text('asked', { by, question, rule });
  }
}
