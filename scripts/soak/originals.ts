// The files as they are before any damage.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { between, several, sometimes } from '../../analysis/arbitraries/common.js';
import { cases, readDraft } from '../../analysis/arbitraries/games.js';
import { playScript } from '../../analysis/running/player.js';
import { recordOf } from '../../analysis/running/trial.js';
import { isList, isObject, must } from '../../model/json.js';
import { formatRecord } from '../../play/record.js';
import type { RuleSet } from '../../play/rule-set.js';
import { RULE_KEYS } from '../../scenario/variants/read-variant.js';

export const FORMS = ['scenario', 'record', 'variant', 'settings'] as const;

export interface Original {
  readonly form: (typeof FORMS)[number];
  /** What is damaged. Settings are one to a line. */
  readonly text: string;
  /** The scenario that a variant or settings are laid over. */
  readonly beneath?: string;
}

const CLAIMS = [
  { name: 'nobody is lost', always: 'round != 1 or count(units) >= 2' },
  { name: 'blood is drawn', possible: 'any(units where it.hp < it.health)', text: 'Someone gets hurt.' },
  { name: 'the weakest lives', always: 'sum(weakest(units), it.hp) > 0' },
];

function filesIn(name: string): string[] {
  const folder = new URL(`../../${name}/`, import.meta.url);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.yaml') && !file.startsWith('variants'))
    .sort()
    .map((file) => readFileSync(new URL(file, folder), 'utf8'));
}

/** One for each option, and for each number or list of words that a thing with an id has. */
function settingsIn(value: unknown, owner?: string): string[] {
  if (isList(value)) return value.flatMap((item) => settingsIn(item));
  if (!isObject(value)) return [];
  const id = owner ?? value.id;
  return Object.entries(value).flatMap(([key, part]) => {
    const isPlain = typeof part === 'number' || (isList(part) && typeof part[0] === 'string');
    if (isPlain && id) return `${id}.${key}=${JSON.stringify(part)}`;
    return settingsIn(part, key === 'options' ? key : undefined);
  });
}

const sizeOf = ({ draft }: { readonly draft?: object }): number => JSON.stringify(draft).length;

function generated(ruleSet: RuleSet): fc.Arbitrary<Original> {
  return fc
    .record({
      // Damage to a small file is as telling as to a large one, and far quicker to judge.
      games: fc.oneof(
        { arbitrary: several(cases(ruleSet, undefined, true), 6, 6), weight: 7 },
        { arbitrary: several(cases(ruleSet, undefined, true), 1, 1), weight: 1 },
      ),
      form: fc.constantFrom(...FORMS),
      isJson: fc.boolean(),
      claims: sometimes(fc.subarray(CLAIMS, { minLength: 1 }), 2),
      stride: between(5, 12),
    })
    .map(({ games, form, isJson, claims, stride }): Original => {
      const { draft, script } = must(games.toSorted((a, b) => sizeOf(a) - sizeOf(b))[0], 'a game');
      const data = { ...draft, claims };
      const written = (part: object): string => (isJson ? JSON.stringify(part, null, 1) : stringify(part));
      if (form === 'scenario') return { form, text: written(data) };
      if (form === 'record')
        return {
          form,
          text: formatRecord(recordOf(playScript(ruleSet, readDraft(ruleSet, data), script), 3 * stride)),
        };
      if (form === 'settings') {
        const some = settingsIn(data).filter((_, index) => index % stride === 0);
        return { form, text: some.join('\n'), beneath: JSON.stringify(data) };
      }
      const keys = (areRules: boolean) =>
        Object.fromEntries(
          Object.entries(data).filter(([key]) => Object.hasOwn(RULE_KEYS, key) === areRules),
        );
      return {
        form,
        text: written({ rules: ruleSet.id, ...keys(true) }),
        beneath: JSON.stringify(keys(false)),
      };
    });
}

/** The shipped samples and rulings, and generated scenarios in each form. */
export function originals(ruleSets: readonly RuleSet[]): fc.Arbitrary<Original> {
  const shipped = (folder: string) =>
    fc.constantFrom(...filesIn(folder)).map((text): Original => ({ form: 'scenario', text }));
  return fc.oneof(
    { arbitrary: shipped('scenarios'), weight: 1 },
    { arbitrary: shipped('rulings'), weight: 3 },
    { arbitrary: fc.oneof(...ruleSets.map(generated)), weight: 16 },
  );
}
