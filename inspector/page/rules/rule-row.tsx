import type { ReactNode, Ref } from 'react';
import { type Path, pathText } from '../../../scenario/problem.js';
import { NeverApplies } from '../check/marks.js';
import { Icon, IconButton } from '../frame/icon.js';
import { useWords } from '../words/words.js';
import type { Work } from '../work/work.js';

interface RuleRowProps {
  readonly work: Work;
  readonly path: Path;
  /** As it is shown. */
  readonly name?: string;
  /** The designer's own words. */
  readonly text?: string;
  readonly sentence?: string;
  /** Its place among rules whose order matters. */
  readonly order?: { readonly index: number; readonly count: number; move(to: number): void };
  readonly children?: ReactNode;
  readonly ref?: Ref<HTMLLIElement>;
  onEdit(): void;
  onRemove(): void;
}

/** A rule as its sentence, which opens its form. */
export function RuleRow({
  work,
  path,
  name,
  text,
  sentence,
  order,
  children,
  ref,
  onEdit,
  onRemove,
}: RuleRowProps) {
  const { t, own, problem } = useWords();
  const called = { name: name ?? sentence };
  const here = pathText(path);
  // Those of a definition's abilities are told in their own rows.
  const warnings = work.warnings.filter(
    (one) => one.path === here || (!children && one.path.startsWith(`${here}.`)),
  );
  return (
    <li className="rule-row" ref={ref}>
      <button type="button" className="quiet rule-said" title={t('rule.edit', called)} onClick={onEdit}>
        <span>
          {name && <b>{name} </b>}
          {text && <i>{own(text)} </i>}
          <span>{sentence}</span>
        </span>
        <Icon name="edit" />
      </button>
      <span className="rule-tools">
        {order && order.count > 1 && (
          <>
            <IconButton
              icon="up"
              label={t('rule.up', called)}
              disabled={order.index === 0}
              onClick={() => order.move(order.index - 1)}
            />
            <IconButton
              icon="down"
              label={t('rule.down', called)}
              disabled={order.index === order.count - 1}
              onClick={() => order.move(order.index + 1)}
            />
          </>
        )}
        <IconButton icon="trash" label={t('rule.remove', called)} onClick={onRemove} />
      </span>
      <div className="rule-notes">
        {[...new Set(warnings.map(problem))].map((warning) => (
          <p key={warning} className="rule-warning">
            {warning}
          </p>
        ))}
        {children ?? <NeverApplies path={path} />}
      </div>
    </li>
  );
}

export function AddButton({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" className="quiet outlined rule-add" onClick={onClick}>
      <Icon name="plus" /> {label}
    </button>
  );
}
