// A control for any value that a rule set's schema describes.
import { type ReactNode, useState } from 'react';
import { isObject } from '../../../../model/json.js';
import type { Path } from '../../../../scenario/problem.js';
import { keysOf, type Shape, type ShapeOf } from '../../../../scenario/shape.js';
import { partAt } from '../../../../scenario/variants/written.js';
import { surveyFor } from '../../formula/place.js';
import { useWords } from '../../words/words.js';
import { writtenAt } from '../scenario-text.js';
import { Chips } from './chips.js';
import { aboutKey, type ControlProps, keyLabel, useEditing, withValue } from './editing.js';
import { FeatureList } from './feature-list.js';
import { Either, Items, Table } from './holders.js';
import { Flag, HexField, Row, Stepper, Word } from './scalars.js';
import { sampleAt } from './ways.js';

const isSmall = ({ is }: Shape): boolean => !['list', 'group', 'table'].includes(is);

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
      return <Either {...props} shape={shape} Control={Control} />;
    case 'table':
      return <Table {...props} shape={shape} Control={Control} />;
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
        <Items {...props} shape={shape} Control={Control} />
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
  /** Further rows to fold away. */
  readonly children?: ReactNode;
}

/** What most pieces do without is folded away, unless this one has it. */
function isUsual([key, shape]: readonly [string, Shape]): boolean {
  const isSkills = shape.is === 'list' && shape.item.is === 'text' && shape.item.definedBy === key;
  return shape.isRequired || key === 'at' || (shape.byDefault !== undefined && (isSmall(shape) || isSkills));
}

/** A row for each of these keys of a group. */
export function Keys({ path, keys, within, isWhole, children }: KeysProps) {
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
      {(folded.length > 0 || children) && (
        <details className="more-keys">
          <summary>{words.t('form.more-keys')}</summary>
          {folded}
          {children}
        </details>
      )}
    </>
  );
}
