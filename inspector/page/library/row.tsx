import type { ReactNode } from 'react';

interface RowProps {
  readonly title: string;
  /** Printed under the title, with dots between. */
  readonly facts: readonly (string | false | undefined)[];
  readonly description?: string;
  readonly isOpen?: boolean;
  /** Its own buttons. */
  readonly children?: ReactNode;
  onOpen?(): void;
}

/** A scenario in a list. */
export function Row({ title, facts, description, isOpen, children, onOpen }: RowProps) {
  const lines = (
    <>
      <b>{title}</b>
      {description && <span>{description}</span>}
      <span className="muted">{facts.filter(Boolean).join(' · ')}</span>
    </>
  );
  return (
    <li className="scenario-row" aria-current={isOpen}>
      {onOpen ? (
        <button type="button" className="quiet scenario-lines" aria-label={title} onClick={onOpen}>
          {lines}
        </button>
      ) : (
        <div className="scenario-lines">{lines}</div>
      )}
      {children}
    </li>
  );
}
