import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  startCompletion,
} from '@codemirror/autocomplete';
import * as z from 'zod';
import { isList, isObject } from '../../../model/json.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { Fields, SHORT_FORMS } from '../../../scenario/fields.js';
import type { Path } from '../../../scenario/problem.js';
import { partAt } from '../../../scenario/variants/written.js';
import { matchWord } from '../../../scenario/words.js';
import { completeFormula } from '../formula/completion.js';
import { placeAt, surveyFor } from '../formula/place.js';
import { type Words, wordsIn } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import { type Cursor, cursorIn } from './cursor.js';

type Schema = Readonly<Record<string, unknown>>;

const schemas = new WeakMap<object, Schema>();

function jsonOf(field: z.ZodType): Schema {
  return z.toJSONSchema(field, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const short = SHORT_FORMS.get(zodSchema);
      if (short) jsonSchema.shortForm = jsonOf(short);
    },
  });
}

function schemaOf(ruleSet: RuleSet): Schema {
  const schema = schemas.get(ruleSet.schema) ?? jsonOf(ruleSet.schema(new Fields()));
  schemas.set(ruleSet.schema, schema);
  return schema;
}

const listOf = (value: unknown): readonly unknown[] => (isList(value) ? value : []);
const groupOf = (value: unknown): Schema => (isObject(value) ? value : {});

/** Every form that a value may take. The reader takes a lone item for a list of one. */
function formsOf(schema: unknown): Schema[] {
  if (!isObject(schema)) return [];
  return [
    schema,
    ...[...listOf(schema.anyOf), ...listOf(schema.oneOf), schema.shortForm, schema.items].flatMap(formsOf),
  ];
}

/** The forms at this path, and the path with its keys as the schema spells them. */
function follow(root: Schema, written: Path): { forms: Schema[]; path: Path } {
  let forms = formsOf(root);
  const path = written.map((step) => {
    if (typeof step === 'number') {
      forms = forms.flatMap(({ items }) => formsOf(items));
      return step;
    }
    const key =
      forms.map(({ properties }) => matchWord(step, Object.keys(groupOf(properties)))).find(Boolean) ?? step;
    forms = forms.flatMap(({ properties, additionalProperties }) =>
      formsOf(groupOf(properties)[key] ?? additionalProperties),
    );
    return key;
  });
  return { forms, path };
}

/** The stock words, and those that the scenario defines: as the keys of a group, or as the first value of each item. */
function valuesOf(form: Schema, data: unknown): unknown[] {
  const defined = typeof form.definedBy === 'string' ? partAt(data, [form.definedBy]) : undefined;
  const own = isList(defined)
    ? defined.flatMap((item) => Object.values(groupOf(item)).slice(0, 1))
    : Object.keys(groupOf(defined));
  const flags = form.type === 'boolean' ? [true, false] : [];
  return [...listOf(form.enum), ...listOf(form.stockWords), ...listOf(form.examples), ...flags, ...own];
}

function option(label: string, { language, name }: Words): Completion {
  const shown = name(label);
  // A file's keywords are English, so other readers get a translation.
  return language !== 'en' && shown !== label ? { label, detail: shown } : { label };
}

function optionsAt(
  { data, path, role }: Cursor,
  forms: Schema[],
  hasColon: boolean,
  words: Words,
): Completion[] {
  const present = groupOf(partAt(data, path));
  const keys = role === 'value' ? [] : forms.flatMap(({ properties }) => Object.keys(groupOf(properties)));
  const values = role === 'key' ? [] : forms.flatMap((form) => valuesOf(form, data)).map(String);
  const asKey = (key: string): Completion => ({
    ...option(key, words),
    apply(view, _, from, to) {
      view.dispatch(insertCompletionText(view.state, hasColon ? key : `${key}: `, from, to));
      if (!hasColon) startCompletion(view);
    },
  });
  return [
    ...[...new Set(values)].filter((value) => /^[\p{L}\d]/u.test(value)).map((value) => option(value, words)),
    ...[...new Set(keys)].filter((key) => matchWord(key, Object.keys(present)) === undefined).map(asKey),
  ];
}

/** Keys and values from the schema of the rule set that the text names, and names in its formulas. */
export function completeScenario(desk: Desk, pageWords: Words) {
  return (context: CompletionContext): CompletionResult | null => {
    const { state, pos, explicit } = context;
    const cursor = cursorIn(state.doc.toString(), pos);
    if (!cursor) return null;
    const { data, from, role } = cursor;
    const { timeline } = desk.getState().work;
    const ids = desk.ruleSets.map(({ id }) => id);
    const id = matchWord(String(partAt(data, ['rules'])), ids) ?? timeline.ruleSet.id;
    const ruleSet = desk.ruleSets.find((one) => one.id === id) ?? timeline.ruleSet;
    const isInPlay = id === timeline.ruleSet.id;
    const words = isInPlay ? pageWords : wordsIn(pageWords.language, ruleSet);
    const { forms, path } = follow(schemaOf(ruleSet), cursor.path);

    const survey = role === 'value' && isInPlay ? surveyFor(timeline.ruleSet, timeline.scenario) : undefined;
    const place = survey && placeAt(survey, data, path);
    const formula = place && completeFormula(context, from, place, words);
    if (place && formula?.from !== from) return formula ?? null;
    if (!explicit && from === pos) return null;

    const hasColon = /^[\w-]*:/.test(state.sliceDoc(pos, state.doc.lineAt(pos).to));
    const listed = optionsAt(cursor, path.join() === 'rules' ? [{ enum: ids }] : forms, hasColon, words);
    const names = (formula?.options ?? []).filter(({ label }) => !listed.some((one) => one.label === label));
    return { from, options: [...listed, ...names] };
  };
}
