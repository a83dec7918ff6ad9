import { useMemo, useRef } from 'react';
import { ALWAYS, PASSIVE_EFFECTS } from '../../../../model/ability.js';
import type { Written } from '../../../../model/house-rules.js';
import { sayAbility, sayEffect, sayModified, timing } from '../../../../play/sentences/ability.js';
import { Grammar } from '../../../../play/sentences/grammar.js';
import type { Path } from '../../../../scenario/problem.js';
import { RULE_LIMITS } from '../../../../scenario/rules/dialect.js';
import { shapeAt } from '../../../../scenario/shape.js';
import { type Places, surveyFor } from '../../formula/place.js';
import { Icon, IconButton } from '../../frame/icon.js';
import { Segments } from '../../frame/segments.js';
import { useWords } from '../../words/words.js';
import { valueAt, without, withValue } from '../change/data.js';
import { OF_THE_WHOLE } from '../change/short-forms.js';
import { FormContext, useForm } from './context.js';
import { ChoiceKey, TextKey } from './fields.js';
import {
  type AbilityKind,
  abilityKeys,
  fittingEffects,
  fittingKeys,
  fittingTimings,
  type Home,
  kindOf,
  passiveOf,
  placesOf,
  refitted,
  started,
  withCommonKeys,
} from './fits.js';
import { KeyFields } from './key-fields.js';
import { type Key, nameOf } from './keys.js';

interface AbilityFormProps {
  readonly home: Home;
  readonly ability: Written;
  /** It is the first rule of a new phase, so its kind and its timing are settled. */
  readonly isOfPhase?: boolean;
  onChange(ability: Written): void;
}

const GAPS = { amount: 'N', status: '…', stat: '…', unit: '…' };
/** What an effect is about comes before whom it affects, and that before how much. Limits come before prices. */
const ORDER = [
  ['if', 'status', 'stat', 'unit', 'add', 'set', 'atMost', 'atLeast', 'to', 'range', 'pick', 'each'],
  ['text', 'hexes', 'may', 'aiIf', 'oncePerTurn', 'uses', 'evenIfDefeated'],
].flat();

function keysAt(home: Home, step: Path): Key[] {
  const rank = (key: Key): number => ORDER.indexOf(nameOf(key)) + 1 || ORDER.length + 1;
  return abilityKeys(home, step).toSorted((a, b) => rank(a) - rank(b));
}

const stepsOf = ({ afterwards = [] }: Written): Path[] => [
  [],
  ...afterwards.map((_, index) => ['afterwards', index]),
];

const isOfTheWhole = ({ keys: [first] }: Key): boolean => OF_THE_WHOLE.includes(String(first));

function Passive({ home, ability, onChange }: AbilityFormProps) {
  const { t, language, ruleSet } = useWords();
  const grammar = new Grammar(ruleSet, language);
  const survey = surveyFor(home.ruleSet, home.scenario);
  const passive = passiveOf(ability);
  if (!survey || !passive) return null;
  const { words, stats } = survey.dialect;
  if (passive === 'modify') {
    const all = [...Object.keys(words.modify), ...stats, ...survey.stats];
    const choices = all.map((value) => ({ value, text: sayModified(grammar, value) }));
    return <ChoiceKey keys={['modify']} label={t('rule.key.modify')} choices={choices} />;
  }
  const choices = PASSIVE_EFFECTS.filter((key) => key !== 'modify').flatMap((key) =>
    Object.keys(words[key]).map((what) => ({
      value: `${key} ${what}`,
      text: sayAbility(grammar, { [key]: what }),
    })),
  );
  const pick = (value: string): void => {
    const [effect = '', what] = value.split(' ');
    onChange(refitted(home, { ...without(ability, [passive]), when: ALWAYS, effect, [effect]: what }));
  };
  const value = `${passive} ${ability[passive]}`;
  return (
    <ChoiceKey keys={[passive]} label={t('rule.restriction')} choices={choices} value={value} onPick={pick} />
  );
}

export function AbilityForm(props: AbilityFormProps) {
  const { home, ability, isOfPhase, onChange } = props;
  const { t, language, ruleSet } = useWords();
  const grammar = new Grammar(ruleSet, language);
  const kind = kindOf(ability);
  const left = useRef(new Map<AbilityKind, Written>());
  const { afterwards = [], when, for: owners } = ability;
  const has = (key: string): boolean => shapeAt(home.ruleSet, [...home.list, 0, key]) !== undefined;
  const steps = stepsOf(ability);
  const places: Places = useMemo(() => placesOf(home, ability), [home, ability]);
  // What is typed at length does not bear on which keys fit.
  const outline = JSON.stringify(ability, (key, value) =>
    ['name', 'text', 'if'].includes(key) ? undefined : value,
  );
  const fitting = useMemo(() => {
    const plain: Written = JSON.parse(outline);
    return stepsOf(plain).map((step) => fittingKeys(home, plain, step));
  }, [home, outline]);
  const effects = useMemo(
    () => (when === ALWAYS ? [] : fittingEffects(home, { when, for: owners })),
    [home, when, owners],
  );
  const timings = useMemo(() => fittingTimings(home, { for: owners, effect: '' }), [home, owners]);
  const whole = keysAt(home, []);
  const terms = whole.filter((key) => isOfTheWhole(key) && !['for', 'if'].includes(nameOf(key)));
  const fields = (all: readonly Key[], usual: Readonly<Record<string, string | undefined>>, index = 0) => (
    <KeyFields all={all} fitting={fitting[index] ?? []} usual={usual} step={steps[index]} places={places} />
  );
  const only = (name: string, holds: string) =>
    fields(
      whole.filter((key) => nameOf(key) === name),
      { [name]: holds },
    );
  const hasOwner = places(['if'])?.site.atHand.includes('self') !== false;
  const to = hasOwner ? t('rule.itself') : undefined;

  /** A look at another kind loses nothing of this one. */
  function becomes(other: AbilityKind): void {
    left.current.set(kind, ability);
    onChange(withCommonKeys(left.current.get(other) ?? started(home, other, {}), ability));
  }

  function effectFields(step: Path, index: number) {
    const current = String(valueAt(ability, [...step, 'effect']));
    const choices = [...new Set([...effects, current])].map((effect) => ({
      value: effect,
      text: sayEffect(grammar, { effect, ...GAPS }),
    }));
    return (
      <fieldset key={`${index} of ${steps.length}`} className="rule-part">
        <legend>{t(index === 0 ? 'rule.effect' : 'rule.sequel', { number: index + 1 })}</legend>
        <div className="rule-key">
          <ChoiceKey
            keys={[...step, 'effect']}
            label={t('rule.key.effect')}
            choices={choices}
            onPick={(effect) =>
              onChange(refitted(home, withValue(ability, [...step, 'effect'], effect), step))
            }
          />
          {index > 0 && (
            <IconButton
              icon="trash"
              label={t('rule.drop-effect')}
              onClick={() => onChange(without(ability, step))}
            />
          )}
        </div>
        {fields(
          index === 0 ? whole.filter((key) => !isOfTheWhole(key)) : keysAt(home, step),
          { to, amount: '1' },
          index,
        )}
      </fieldset>
    );
  }

  return (
    <>
      {has('modify') && !isOfPhase && (
        <Segments
          label={t('rule.kind')}
          options={['timed', 'modifier', 'restriction'] as const}
          value={kind}
          nameOf={(one) => t(`rule.kind.${one}`)}
          onChange={becomes}
        />
      )}
      <TextKey keys={['name']} label={t(isOfPhase ? 'rule.first-rule' : 'rule.key.name')} />
      {only('for', t(hasOwner || owners ? 'rule.anyone' : 'rule.the-table'))}
      <Passive {...props} />
      {kind === 'timed' && has('when') && !isOfPhase && (
        <ChoiceKey
          keys={['when']}
          label={t('rule.key.when')}
          choices={[...new Set([...timings, when ?? ''])].map((value) => ({
            value,
            text: timing(grammar, value),
          }))}
        />
      )}
      {only('if', t('rule.always'))}
      {kind === 'timed'
        ? steps.map(effectFields)
        : fields(
            whole.filter((key) => !isOfTheWhole(key)),
            { add: '0', to: home.list[0] === 'houseRules' && !owners ? t('rule.anyone') : t('rule.itself') },
          )}
      {kind === 'timed' && has('afterwards') && steps.length < RULE_LIMITS.effects && (
        <button
          type="button"
          className="quiet outlined"
          onClick={() => onChange({ ...ability, afterwards: [...afterwards, { effect: effects[0] ?? '' }] })}
        >
          <Icon name="plus" /> {t('rule.add-effect')}
        </button>
      )}
      {terms.length > 0 && (
        <fieldset className="rule-part">
          <legend>{t('rule.terms')}</legend>
          {fields(terms, {})}
        </fieldset>
      )}
    </>
  );
}

/** For an ability that is one part of a larger draft, under this key. */
export function AbilityPart({ part, ...props }: AbilityFormProps & { readonly part: string }) {
  const form = useForm();
  const within = (flaws: typeof form.flaws) =>
    flaws.flatMap(({ path: [first, ...path], ...flaw }) => (first === part ? [{ ...flaw, path }] : []));
  return (
    <FormContext
      value={{
        ...form,
        draft: props.ability,
        flaws: within(form.flaws),
        warnings: within(form.warnings),
        set: (keys, value) => form.set([part, ...keys], value),
      }}
    >
      <AbilityForm {...props} />
    </FormContext>
  );
}
