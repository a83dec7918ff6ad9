// The options as they are set, each with what it does.
import type { Scenario } from '../../model/game.js';
import { own, type Values } from '../../model/json.js';
import { label } from '../../play/catalogue.js';
import type { Contents } from '../../play/readings/parts.js';
import { type Field, Fields } from '../../scenario/fields.js';
import type { Block } from './document.js';
import { capitalised, type Words } from './words.js';

type Options = Scenario['options'];

/** Kept by the function that makes it, which a scenario's own rule set shares with the stock one. */
const schemas = new WeakMap<object, Field<Scenario>>();

/** What the same scenario would be given if it set no option. Nothing is known where one has to be set. */
function defaultsOf({ ruleSet }: Words, scenario: Scenario): Options {
  const schema = schemas.get(ruleSet.schema) ?? ruleSet.schema(new Fields());
  schemas.set(ruleSet.schema, schema);
  const plain = schema.safeParse({ ...scenario, options: {} });
  return { ...plain.data?.options, ...ruleSet.readings?.defaults };
}

function optionsOf({ ruleSet }: Words, { options }: Scenario): Options {
  return { ...options, ...ruleSet.readings?.defaults, ...options };
}

function meaningOf(words: Words, options: Options, name: string): string | undefined {
  if (!words.ruleSet.readings) return undefined;
  return words.find(`option.${name}.${options[name]}`) ?? words.find(`option.${name}`, options);
}

/** A number stands for itself, and a reading for the sentence that says what it does. */
export function optionFacts(words: Words, scenario: Scenario): Values {
  const options = optionsOf(words, scenario);
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name,
      typeof value === 'string' ? (meaningOf(words, options, name) ?? value) : value,
    ]),
  );
}

/** Without `bearing`, every option is taken to bear on play. */
export function optionBlocks(words: Words, scenario: Scenario, bearing?: Contents): Block[] {
  const { ruleSet, language } = words;
  const options = optionsOf(words, scenario);
  const usual = defaultsOf(words, scenario);
  const isChanged = (name: string): boolean =>
    own(usual, name) !== undefined && usual[name] !== options[name];
  const isListed = (name: string): boolean => isChanged(name) || !bearing || own(bearing, name) === true;
  const names = Object.keys(options);
  const wordFor = (value: Options[string] = ''): string =>
    typeof value === 'number' ? String(value) : words.word(String(value));
  const about = (name: string) => ({
    name,
    label: label(ruleSet, 'option', name, language),
    value: String(options[name]),
    word: wordFor(options[name]),
  });
  const standingOf = (name: string): string => {
    if (isChanged(name))
      return words.say('isChanged', { value: String(usual[name]), word: wordFor(usual[name]) });
    return own(usual, name) === undefined ? '' : words.say('isDefault');
  };
  const rows = names
    .filter(isListed)
    .map((name) => [
      words.say('optionName', about(name)),
      words.say('optionValue', about(name)),
      standingOf(name),
      meaningOf(words, options, name) ?? capitalised(about(name).label),
    ]);
  const others = names
    .filter((name) => !isListed(name))
    .map((name) => words.say('otherOption', about(name)))
    .join('; ');
  const head = ['option', 'value', 'default', 'meaning'].map((key) => words.column(key));
  return [
    ...(rows.length > 0 ? [{ type: 'table', head, rows } as const] : []),
    ...(others.length > 0
      ? [{ type: 'text', text: words.say('otherOptions', { options: others }) } as const]
      : []),
  ];
}
