import type { ReactNode } from 'react';

interface PanelProps {
  /** It gets the class `area-NAME`, by which its screen places it. */
  readonly area: string;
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
