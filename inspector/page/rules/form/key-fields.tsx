import { useRef, useState } from 'react';
import type { Path } from '../../../../scenario/problem.js';
import { ruleTexts } from '../../../../texts/en/page-rules.js';
import type { Places } from '../../formula/place.js';
import { Icon, IconButton } from '../../frame/icon.js';
import { useWords, type Words } from '../../words/words.js';
import { valueAt } from '../change/data.js';
import { useForm } from './context.js';
import { ChoiceKey, FlagKey, FormulaKey, HexesKey, TextKey } from './fields.js';
import { AMOUNTS, type FittingKey } from './fits.js';
import { type Key, nameOf } from './keys.js';

const isRuleText = (key: string): key is keyof typeof ruleTexts => Object.hasOwn(ruleTexts, key);

/** A game written from scratch has no reserves or tenacity, and gives these keys a meaning of its own. */
const OPEN_KEYS = ['unit', 'cost'];

function labelOf({ t, word, ruleSet }: Words, name: string): string {
  const key = `rule.key.${name}`;
  return isRuleText(key) && (ruleSet.sentences || !OPEN_KEYS.includes(name)) ? t(key) : word(name);
}

interface KeyFieldProps {
  readonly of: Key;
  readonly step: Path;
  readonly places: Places;
  readonly placeholder?: string;
}

function KeyField({ of, step, places, placeholder }: KeyFieldProps) {
  const words = useWords();
  const keys = [...step, ...of.keys];
  const place = places(keys);
  const field = { keys, label: labelOf(words, nameOf(of)), placeholder };
  if (place) return <FormulaKey {...field} place={place} />;
  if (of.kind === 'flag') return <FlagKey {...field} />;
  if (of.kind === 'hex' || of.kind === 'hexes') return <HexesKey {...field} isOne={of.kind === 'hex'} />;
  if (of.kind === 'number') return <TextKey {...field} as="number" words={of.words} />;
  if (of.words.length === 0) return <TextKey {...field} />;
  return <ChoiceKey {...field} choices={of.words.map((value) => ({ value, text: words.name(value) }))} />;
}

interface KeyFieldsProps {
  /** Every key that belongs here, in order. */
  readonly all: readonly Key[];
  readonly fitting: readonly FittingKey[];
  /** Those that have a field even while they are unset, each with what then holds. */
  readonly usual?: Readonly<Record<string, string | undefined>>;
  readonly step?: Path;
  readonly places: Places;
}

/** A field for each key that is usual, needed or set, and a button for each other one that fits. */
export function KeyFields({ all, fitting, usual = {}, step = [], places }: KeyFieldsProps) {
  const words = useWords();
  const { draft, set } = useForm();
  const [opened, setOpened] = useState<readonly string[]>([]);
  const justAdded = useRef<string>(undefined);
  const fitOf = (key: Key) => fitting.find((one) => nameOf(one) === nameOf(key));
  const isSet = ({ keys, kind }: Key): boolean => {
    const value = valueAt(draft, [...step, ...keys]);
    return value !== undefined && (typeof value !== 'object' || kind === 'hexes');
  };
  const isFixed = (key: Key): boolean => Object.hasOwn(usual, nameOf(key)) || fitOf(key)?.isNeeded === true;
  const isOpen = (key: Key): boolean =>
    isSet(key) || (opened.includes(nameOf(key)) && fitOf(key) !== undefined);
  const rolls = all.filter((key) => AMOUNTS.includes(nameOf(key)) && nameOf(key) !== 'amount');
  const roll = rolls.find(isOpen);
  const isRival = (key: Key): boolean =>
    AMOUNTS.includes(nameOf(key)) && (roll ? key !== roll : rolls.includes(key) && key !== rolls.at(-1));
  const isAboutMany = (key: Key): boolean => ['pick', 'each'].includes(nameOf(key));
  const isMoot = (key: Key): boolean =>
    isRival(key) || (isAboutMany(key) && !valueAt(draft, [...step, 'to']));
  const offered = all.filter((key) => isSet(key) || (fitOf(key) && !isMoot(key)));
  const isShown = (key: Key): boolean => isFixed(key) || isOpen(key);
  const keepOpen = (key: Key): void => setOpened([...new Set([...opened, nameOf(key)])]);

  /** Its button is gone, so the keyboard goes on to its field, once a formula's editor is in it. */
  function focusIfAdded(key: Key, box: HTMLElement | null): void {
    if (!box || justAdded.current !== nameOf(key)) return;
    justAdded.current = undefined;
    requestAnimationFrame(() => box.querySelector<HTMLElement>('.cm-content, input, select')?.focus());
  }

  function add(key: Key): void {
    const { keys, kind, words: [first] = [] } = fitOf(key) ?? key;
    keepOpen(key);
    justAdded.current = nameOf(key);
    if (rolls.includes(key) && keys[0] === 'dice') set([...step, 'amount'], undefined);
    if (kind !== 'hex' && kind !== 'hexes')
      set([...step, ...keys], { flag: true, number: 1, word: first }[kind]);
  }

  return (
    <>
      {offered.filter(isShown).map((key) => (
        <div
          key={nameOf(key)}
          className="rule-key"
          ref={(box) => focusIfAdded(key, box)}
          onFocusCapture={() => keepOpen(key)}
        >
          <KeyField of={fitOf(key) ?? key} step={step} places={places} placeholder={usual[nameOf(key)]} />
          {!(isFixed(key) && fitOf(key)) && key.kind !== 'flag' && (
            <IconButton
              icon="close"
              label={words.t('rule.unset', { key: labelOf(words, nameOf(key)) })}
              onClick={() => {
                setOpened(opened.filter((name) => name !== nameOf(key)));
                set([...step, ...key.keys], undefined);
              }}
            />
          )}
        </div>
      ))}
      <div className="rule-more">
        {offered
          .filter((key) => !isShown(key))
          .map((key) => (
            <button key={nameOf(key)} type="button" className="quiet outlined" onClick={() => add(key)}>
              <Icon name="plus" />
              {labelOf(words, nameOf(key))}
            </button>
          ))}
      </div>
    </>
  );
}
