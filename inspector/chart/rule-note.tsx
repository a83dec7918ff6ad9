import { type ReactNode, useMemo } from 'react';
import { catalogue } from '../../play/catalogue.js';
import { chartTexts } from '../../play/chart/texts.js';
import type { RuleSet } from '../../play/rule-set.js';

interface RuleNoteProps {
  readonly ruleSet: RuleSet;
  readonly id: string;
  readonly language?: string;
}

/** A rule of the catalogue: its text, and whether it is published, partly assumed or the scenario's own. */
export function RuleNote({ ruleSet, id, language = 'en' }: RuleNoteProps): ReactNode {
  const texts = chartTexts(language);
  const rule = useMemo(
    () => catalogue(ruleSet, language).find((one) => one.id === id),
    [ruleSet, id, language],
  );
  if (!rule) return <div className="chart-rule">{texts.unknownRule}</div>;
  const standing = rule.house ? 'house' : rule.standing;
  return (
    <div className="chart-rule" data-standing={standing}>
      <p>
        <strong>{rule.title}</strong> <span className="chart-tag">{texts[standing]}</span>
      </p>
      <p>{rule.text}</p>
      {standing === 'assumed' && (
        <p className="chart-assumed">
          <em>{texts.assumedPart}:</em> {rule.assumed}
        </p>
      )}
    </div>
  );
}
