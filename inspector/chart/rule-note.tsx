import { createContext, type ReactNode, useContext, useMemo } from 'react';
import type { Scenario } from '../../model/game.js';
import { chartTexts } from '../../play/chart/texts.js';
import type { RuleSet } from '../../play/rule-set.js';
import { playedRules } from './played-rules.js';

/** The scenario whose readings of the rules the notes give. Without one, they give every reading. */
export const PlayedScenario = createContext<Scenario | undefined>(undefined);

interface RuleNoteProps {
  readonly ruleSet: RuleSet;
  readonly id: string;
  readonly language?: string;
}

/** A rule: its text, and whether it is published, partly assumed or the scenario's own. */
export function RuleNote({ ruleSet, id, language = 'en' }: RuleNoteProps): ReactNode {
  const texts = chartTexts(language, ruleSet);
  const scenario = useContext(PlayedScenario);
  const rule = useMemo(() => playedRules(ruleSet, scenario, language), [ruleSet, scenario, language])(id);
  if (!rule) return <div className="chart-rule">{texts.unknownRule}</div>;
  const standing = rule.house ? 'house' : rule.standing;
  return (
    <div className="chart-rule" data-standing={standing}>
      <p>
        <strong>{rule.title}</strong> <span className="chart-tag">{texts[standing]}</span>
      </p>
      <p>{rule.text}</p>
      {standing === 'assumed' && rule.assumed && (
        <p className="chart-assumed">
          <em>{texts.assumedPart}:</em> {rule.assumed}
        </p>
      )}
    </div>
  );
}
