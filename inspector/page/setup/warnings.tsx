import { useWords } from '../words/words.js';
import { useSetup } from './use-setup.js';

const MOST_SHOWN = 20;

/** A designer who never opens the text hears of likely slips here. */
export function Warnings() {
  const { t, problem } = useWords();
  const lines = [...new Set(useSetup().work.warnings.map(problem))];
  if (lines.length === 0) return null;
  return (
    <details className="setup-warnings">
      <summary>{t('setup.warnings', { count: lines.length })}</summary>
      <ul>
        {lines.slice(0, MOST_SHOWN).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </details>
  );
}
