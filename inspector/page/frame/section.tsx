import type { ReactNode } from 'react';

interface SectionProps {
  readonly title: string;
  /** A line that says what it is for. */
  readonly hint?: string;
  readonly tools?: ReactNode;
  readonly children?: ReactNode;
}

/** A titled part of a panel or a dialog. */
export function Section({ title, hint, tools, children }: SectionProps) {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {tools}
      </header>
      {hint && <p className="muted">{hint}</p>}
      {children}
    </section>
  );
}
