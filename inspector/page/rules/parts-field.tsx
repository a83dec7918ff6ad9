import { writtenAt } from '../edit/scenario-text.js';
import { useWords } from '../words/words.js';
import { type Part, partsOf } from './variants.js';

/** A scenario's claims and step costs are about its own pieces and map, so they start unticked. */
export function usualParts(text: string): Part[] {
  const isScenario = writtenAt(text, ['map']) !== undefined;
  return partsOf(text).filter((part) => !isScenario || (part !== 'claims' && part !== 'stepCosts'));
}

interface PartsFieldProps {
  /** A scenario or a variant. */
  readonly text: string;
  readonly parts: readonly Part[];
  onChange(parts: Part[]): void;
}

export function PartsField({ text, parts, onChange }: PartsFieldProps) {
  const { t } = useWords();
  const all = partsOf(text);
  if (all.length === 0) return <p>{t('variant.nothing')}</p>;
  return (
    <fieldset className="rule-several">
      <legend>{t('variant.parts')}</legend>
      {all.map((part) => (
        <label key={part} className="rule-flag">
          <input
            type="checkbox"
            checked={parts.includes(part)}
            onChange={({ target }) =>
              onChange(all.filter((one) => (one === part ? target.checked : parts.includes(one))))
            }
          />
          {t(`variant.part.${part}`)}
        </label>
      ))}
    </fieldset>
  );
}
