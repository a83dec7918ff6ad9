import type { ReactNode } from 'react';

interface PanelProps {
  /** Its place on the page. */
  readonly area: 'question' | 'journal' | 'side';
  readonly title: string;
  /** Its name for a screen reader, if the title changes. */
  readonly name?: string;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

export function Panel({ area, title, name = title, tools, children }: PanelProps) {
  return (
    <section className={`panel area-${area}`} aria-label={name}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      <div className="panel-body">{children}</div>
    </section>
  );
}
