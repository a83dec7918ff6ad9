import { useMemo } from 'react';
import { outlineOf } from '../../../analysis/rulebook/phases.js';
import { label } from '../../../play/catalogue.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import { type OwnRule, ownRules } from '../../../play/sentences/own-rules.js';
import { type Feature, type UnitInWords, unitInWords } from '../../../play/sentences/unit.js';
import { finding } from '../../../play/sentences/values.js';
import type { Tabletop } from '../board/table.js';
import { Icon } from '../frame/icon.js';
import { useWords } from '../words/words.js';

const KINDS = ['phase', 'rule', 'ending', 'skill', 'status'] as const;

/** Lists that are made afresh, and in which two items may be equal. */
const numbered = <T,>(items: readonly T[]) => items.map((item, key) => ({ item, key }));

function Features({ features }: { features: readonly Feature[] }) {
  return (
    <ul>
      {numbered(features).map(({ key, item: { name, text, said } }) => (
        <li key={key}>
          <b>{name}:</b> {text && <i>{text} </i>}
          {numbered(said).map(({ key: place, item: { sentence, finding: found } }) => (
            <span key={place}>
              {sentence}{' '}
              {found?.holds !== undefined && (
                <span className="finding" data-holds={found.holds}>
                  <Icon name={found.holds ? 'check' : 'close'} /> {found.text}
                </span>
              )}
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}

function PieceRules({ name, unit: { stats, features } }: { name: string; unit: UnitInWords }) {
  const { t } = useWords();
  return (
    <>
      <h3>{name}</h3>
      {stats.map(({ name: stat, base, value, by }) => (
        <p key={stat} className="modified">
          {t('rules.stat', { stat, value, base: base !== value && base, by: by.join(', ') })}
        </p>
      ))}
      {features.length > 0 ? <Features features={features} /> : <p className="muted">{t('rules.nothing')}</p>}
    </>
  );
}

/** The selected piece's abilities and the scenario's own rules, as sentences. */
export function RulesInPlay({ table }: { table: Tabletop }) {
  const words = useWords();
  const { t, ruleSet, language } = words;
  const { subject, frame } = table;
  const { scenario } = table.work.timeline;
  const rules = useMemo(
    () => (ruleSet.sentences ? ownRules(new Grammar(ruleSet, language), scenario) : []),
    [ruleSet, language, scenario],
  );
  const grammar = new Grammar(ruleSet, language);
  const phases = useMemo(
    () =>
      new Map(
        outlineOf(ruleSet).phases.map(({ key, name }) => [name, label(ruleSet, 'state', key, language)]),
      ),
    [ruleSet, language],
  );
  // The face of a hidden piece is not for the players to read.
  const unit =
    subject && !subject.tags?.includes('face-down') && unitInWords(ruleSet, frame.game, subject.id, language);
  const featureOf = ({ kind, name, text, sentence, condition }: OwnRule): Feature => ({
    name: kind === 'phase' ? (phases.get(name) ?? name) : words.own(name),
    text,
    said: [
      { sentence, finding: condition === undefined ? undefined : finding(grammar, frame.game, condition) },
    ],
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus
    <section className="rules-in-play" aria-label={t('rules.title')} tabIndex={0}>
      {subject && unit ? (
        <PieceRules name={words.piece(subject)} unit={unit} />
      ) : (
        <p className="muted">{t('rules.hint')}</p>
      )}
      {KINDS.filter((kind) => rules.some((rule) => rule.kind === kind)).map((kind) => (
        <section key={kind}>
          <h3>{t(`rules.${kind}`)}</h3>
          <Features features={rules.filter((rule) => rule.kind === kind).map(featureOf)} />
        </section>
      ))}
    </section>
  );
}
