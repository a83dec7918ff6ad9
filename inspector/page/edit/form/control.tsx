// A control for any value that a rule set's schema describes.
import { useState } from 'react';
import { isObject } from '../../../../model/json.js';
import type { Path } from '../../../../scenario/problem.js';
import { keysOf, type Shape, type ShapeOf } from '../../../../scenario/shape.js';
import { surveyFor } from '../../formula/place.js';
import { Field } from '../../frame/field.js';
import { Icon, IconButton } from '../../frame/icon.js';
import { useWords } from '../../words/words.js';
import { partAt, writtenAt } from '../scenario-text.js';
import { Chips, itemsOf, numbered } from './chips.js';
import { aboutKey, type ControlProps, keyLabel, useEditing, withValue } from './editing.js';
import { FeatureList } from './feature-list.js';
import { Flag, HexField, Row, Stepper, Word } from './scalars.js';
import { sampleAt, waysOf } from './ways.js';

const isSmall = ({ is }: Shape): boolean => !['list', 'group', 'table'].includes(is);

function Either({ path, shape, value, label, onSet }: ControlProps<ShapeOf<'either'>>) {
  const words = useWords();
  const ways = waysOf(useEditing(), path, shape, words);
  const chosen = ways.findIndex((way) => way.fits(value));
  const { rest, title = '' } = ways[chosen] ?? {};
  const [key] = rest?.keys ?? [];
  const about = key === undefined ? undefined : aboutKey(words, [...path, key]);
  return (
    <>
      <select
        aria-label={words.t('form.kind-of', { label })}
        value={chosen}
        onChange={({ target }) => onSet(ways[Number(target.value)]?.sample())}
      >
        {(chosen < 0 || (!shape.isRequired && shape.byDefault === undefined)) && (
          <option value={-1}>{words.t('form.none')}</option>
        )}
        {ways.map((way, i) => (
          <option key={way.title} value={i}>
            {way.title}
          </option>
        ))}
      </select>
      {rest && (
        <Control
          path={[...path, ...rest.keys]}
          shape={rest.shape}
          value={partAt(value, rest.keys)}
          label={key === undefined ? label : title}
          onSet={(part) => onSet(key === undefined || part === undefined ? part : { [key]: part })}
        />
      )}
      {about && <p className="muted">{about}</p>}
    </>
  );
}

/** A list of numbers, or of anything that needs a line of its own. */
function Items({ path, shape, value, label, onSet }: ControlProps<ShapeOf<'list'>>) {
  const { t } = useWords();
  const editing = useEditing();
  const items = itemsOf(value);
  const { item: each } = shape;
  const isNumbers = each.is === 'number';
  return (
    <div className={isNumbers ? 'chips' : 'items'}>
      {numbered(items).map(({ item, i }) => {
        const name = `${label} ${i + 1}`;
        const set = (part: unknown): void =>
          onSet(part === undefined ? items.toSpliced(i, 1) : items.with(i, part));
        if (isNumbers)
          return (
            <Stepper
              key={i}
              isBare
              label={name}
              value={item}
              least={each.least}
              most={each.most}
              onSet={set}
            />
          );
        return (
          <div key={i} className="item">
            <div className="key-value">
              <Control path={[...path, i]} shape={each} value={item} label={name} onSet={set} />
            </div>
            <IconButton
              icon="close"
              label={t('form.remove', { label: name })}
              onClick={() => set(undefined)}
            />
          </div>
        );
      })}
      {isNumbers && items.length > shape.least && (
        <IconButton
          icon="minus"
          label={t('form.remove', { label: `${label} ${items.length}` })}
          onClick={() => onSet(items.slice(0, -1))}
        />
      )}
      {items.length < shape.most && (
        <button
          type="button"
          className="quiet outlined"
          aria-label={t('form.add-to', { label })}
          onClick={() => onSet([...items, items.at(-1) ?? sampleAt(editing, [...path, 0], each)])}
        >
          <Icon name="plus" />
          {t('form.add')}
        </button>
      )}
    </div>
  );
}

/** Entries under names that the designer gives. */
function Table({ path, shape, value, label, onSet }: ControlProps<ShapeOf<'table'>>) {
  const { t, own } = useWords();
  const editing = useEditing();
  const table = isObject(value) ? value : {};
  function set(name: string, part: unknown): void {
    const next = { ...table, [name]: part };
    onSet(Object.values(next).some((one) => one !== undefined) ? next : undefined);
  }
  return (
    <div className="items">
      {Object.entries(table).map(([name, part]) => (
        <div key={name} className="item">
          <span>{own(name)}</span>
          <Control
            path={[...path, name]}
            shape={shape.entry}
            value={part}
            label={own(name)}
            onSet={(next) => set(name, next)}
          />
          <IconButton
            icon="close"
            label={t('form.remove', { label: own(name) })}
            onClick={() => set(name, undefined)}
          />
        </div>
      ))}
      <Field
        className="adder"
        aria-label={t('form.add-to', { label })}
        placeholder={t('form.add')}
        value=""
        onCommit={(name) =>
          name && set(name, partAt(table, [name]) ?? sampleAt(editing, [...path, name], shape.entry))
        }
      />
    </div>
  );
}

function Control(props: ControlProps) {
  const { shape, label, value, onSet } = props;
  const { t } = useWords();
  const { ruleSet, scenario } = useEditing();
  switch (shape.is) {
    case 'number':
      return <Stepper label={label} value={value} least={shape.least} most={shape.most} onSet={onSet} />;
    case 'flag':
      return <Flag {...props} />;
    case 'hex':
      return <HexField {...props} shape={shape} />;
    case 'keyword':
    case 'text':
      return <Word {...props} />;
    case 'either':
      return <Either {...props} shape={shape} />;
    case 'table':
      return <Table {...props} shape={shape} />;
    case 'group':
      return <Group {...props} shape={shape} />;
    case 'list': {
      const { item } = shape;
      const survey = surveyFor(ruleSet, scenario);
      if (survey && item.is === 'text' && item.definedBy)
        return <FeatureList {...props} survey={survey} definedBy={item.definedBy} />;
      return item.is === 'text' || item.is === 'keyword' ? (
        <Chips {...props} shape={shape} />
      ) : (
        <Items {...props} shape={shape} />
      );
    }
    case 'other':
      return <span className="muted">{t('form.text-only')}</span>;
  }
}

/** One that may be left out is made whole, with the keys that it needs, before any of them is set. */
function Group({ path, shape, value, label, onSet }: ControlProps<ShapeOf<'group'>>) {
  const { t } = useWords();
  const editing = useEditing();
  const isOptional = !shape.isRequired && keysOf(shape).some(([, part]) => part.isRequired);
  const keys = keysOf(shape);
  const toggle = () => onSet(value === undefined ? sampleAt(editing, path, shape) : undefined);
  return (
    <div className="key-group">
      {(!isOptional || value !== undefined) && (
        <Keys path={path} keys={keys} within={label} isWhole={keys.length < 5} />
      )}
      {isOptional && (
        <button type="button" className="quiet outlined" onClick={toggle}>
          {t(value === undefined ? 'form.add-to' : 'form.remove', { label })}
        </button>
      )}
    </div>
  );
}

interface KeysProps {
  readonly path: Path;
  readonly keys: readonly (readonly [string, Shape])[];
  /** The name of the group, which tells its fields from their namesakes outside it. */
  readonly within?: string;
  /** No key is folded away. */
  readonly isWhole?: boolean;
}

/** What most pieces do without is folded away, unless this one has it. */
function isUsual([key, shape]: readonly [string, Shape]): boolean {
  const isSkills = shape.is === 'list' && shape.item.is === 'text' && shape.item.definedBy === key;
  return shape.isRequired || key === 'at' || (shape.byDefault !== undefined && (isSmall(shape) || isSkills));
}

/** A row for each of these keys of a group. */
export function Keys({ path, keys, within, isWhole }: KeysProps) {
  const words = useWords();
  const { text, change } = useEditing();
  // A row stays where it was when the form opened, or it would jump away from under the pointer.
  const [written] = useState(() => writtenAt(text, path));
  const isShown = (pair: readonly [string, Shape]): boolean =>
    isWhole || isUsual(pair) || partAt(written, [pair[0]]) !== undefined;
  const rows = (wanted: boolean) =>
    keys
      .filter((pair) => isShown(pair) === wanted)
      .map(([key, shape]) => {
        const at = [...path, key];
        const name = keyLabel(words, key);
        const label = within ? `${within}: ${name}` : name;
        const value = writtenAt(text, at) ?? shape.byDefault;
        return (
          <Row key={key} label={name} about={aboutKey(words, at)} isWide={!isSmall(shape) || isObject(value)}>
            <Control
              path={at}
              shape={shape}
              value={value}
              label={label}
              onSet={(next) => change((source) => withValue(source, at, next, label))}
            />
          </Row>
        );
      });
  const folded = rows(false);
  return (
    <>
      {rows(true)}
      {folded.length > 0 && (
        <details className="more-keys">
          <summary>{words.t('form.more-keys')}</summary>
          {folded}
        </details>
      )}
    </>
  );
}
