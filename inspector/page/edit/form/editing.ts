import { type ComponentType, createContext, useContext } from 'react';
import { textIn } from '../../../../model/catalogue.js';
import { isList, must } from '../../../../model/json.js';
import { addedText } from '../../../../play/topics.js';
import type { Path } from '../../../../scenario/problem.js';
import { type Shape, shapeAt } from '../../../../scenario/shape.js';
import type { Words } from '../../words/words.js';
import { Rejection } from '../../work/notice.js';
import { type Mended, mended, removeItem } from '../mend.js';
import { setValue } from '../scenario-text.js';
import { withSiblingsFitted } from '../siblings.js';
import { isUnder, type Source, tryText } from '../trial.js';

export interface EffectFieldProps {
  readonly path: Path;
  readonly isOpen: boolean;
  onOpen(isOpen: boolean): void;
}

/** What every control of a form reads and changes. */
export interface Editing extends Source {
  /** Nothing comes back if the change was refused. */
  change<T extends Mended | string>(make: (source: Source) => T, gesture?: object): T | undefined;
  /** The key that the next hex tapped on the board will fill. */
  readonly awaited?: Path;
  awaitHex(path: Path | undefined): void;
  /** The control for a value that is an effect, in a rule set that has forms for its rules. */
  readonly EffectField?: ComponentType<EffectFieldProps>;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  return must(useContext(EditingContext), 'a scenario to edit');
}

export interface ControlProps<S extends Shape = Shape> {
  readonly path: Path;
  readonly shape: S;
  /** As it is written, or else its default. */
  readonly value: unknown;
  readonly label: string;
  onSet(value: unknown): void;
}

/** An emptied key goes, and so takes its default. One that has none is asked for in plain words. */
export function withValue(source: Source, path: Path, value: unknown, label: string): Mended {
  const { text, ruleSet } = source;
  const { isRequired, byDefault = [] } = shapeAt(ruleSet, path) ?? {};
  const isNone = isList(value) && value.length === 0 && !isRequired && String(byDefault) === '';
  if (value !== undefined && !isNone) {
    const changed = setValue(text, path, value);
    if (tryText(changed, ruleSet).isSound) return { text: changed, also: [] };
    return withSiblingsFitted(source, changed, path) ?? mended(changed, ruleSet, { keeps: path });
  }
  const next = removeItem(text, ruleSet, path);
  if (tryText(next, ruleSet).flaws.some((flaw) => flaw.path.length > 0 && isUnder(path, flaw.path)))
    throw new Rejection('form.needed', { values: { label } });
  return mended(next, ruleSet, { keeps: path });
}

export function choicesAt({ ruleSet, scenario }: Source, path: Path): readonly string[] | undefined {
  return ruleSet.starter?.choices?.(scenario, path);
}

export function starterWords(
  { ruleSet, language }: Pick<Words, 'ruleSet' | 'language'>,
  key: string,
): string | undefined {
  const { texts } = ruleSet.starter ?? {};
  return (
    addedText(ruleSet, 'starter', language, key) ??
    (texts && (textIn(texts, language, key) ?? textIn(texts, 'en', key)))
  );
}

/** What the rule set says of a key. */
export function aboutKey(words: Words, path: Path): string | undefined {
  const keys = path.filter((step) => typeof step === 'string');
  return (
    starterWords(words, `about.${keys.slice(-2).join('.')}`) ?? starterWords(words, `about.${keys.at(-1)}`)
  );
}

const WORDED = ['id', 'at', 'hp', 'side', 'stats', 'tags'] as const;

export function keyLabel({ t, word }: Words, key: string): string {
  const worded = WORDED.find((one) => one === key);
  const text = worded ? t(`form.key.${worded}`) : word(key);
  return text.charAt(0).toUpperCase() + text.slice(1);
}
