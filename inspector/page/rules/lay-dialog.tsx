import { useMemo, useRef, useState } from 'react';
import { label } from '../../../play/catalogue.js';
import { Grammar } from '../../../play/sentences/grammar.js';
import { ownRules } from '../../../play/sentences/own-rules.js';
import { readVaried } from '../../../scenario/variants/read-varied.js';
import { fold } from '../../../scenario/words.js';
import { writtenAt } from '../edit/scenario-text.js';
import { Dialog } from '../frame/dialog.js';
import { textOfFile } from '../frame/files.js';
import { Icon } from '../frame/icon.js';
import { about } from '../library/about.js';
import { useLibrary } from '../library/context.js';
import type { TextFile } from '../page-data.js';
import { useWords, type Words, wordsIn } from '../words/words.js';
import type { RulesScenario } from './change/ties.js';
import type { Editing } from './form/rule-dialog.js';
import { PartsField, usualParts } from './parts-field.js';
import { keyed } from './use-opened.js';
import { layOver, type Part, partsOf, problemsOf, variantOf } from './variants.js';

/** The sentences of the rules and options that are new. A new flow is told whole. */
function news(
  { language, word, own, ruleSet }: Words,
  before: RulesScenario,
  after: RulesScenario,
): string[] {
  const grammar = new Grammar(ruleSet, language);
  const known = new Set(ownRules(grammar, before).map(({ id, sentence }) => id + sentence));
  const isNewFlow = JSON.stringify(before.flow) !== JSON.stringify(after.flow);
  return [
    ...ownRules(grammar, after)
      .filter(({ kind, id, sentence }) => (kind === 'phase' ? isNewFlow : !known.has(id + sentence)))
      .map(({ kind, name, sentence }) => (kind === 'phase' ? sentence : `${own(name)}: ${sentence}`)),
    ...Object.entries(after.options)
      .filter(([name, value]) => before.options[name] !== value)
      .map(([name, value]) => `${label(ruleSet, 'option', name, language)}: ${word(String(value))}`),
  ];
}

export function LayDialog({ desk, work, onClose }: Editing & { onClose(): void }) {
  const { t, problem, language, ruleSet } = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const library = useLibrary();
  const [offered] = useState(() => {
    const fits = ({ text }: TextFile): boolean =>
      fold(String(writtenAt(text, ['rules']))) === fold(ruleSet.id) && partsOf(text).length > 0;
    const others = library.own().flatMap((kept) => (kept.id === desk.getState().id ? [] : [kept.work]));
    return { shipped: desk.variants.filter(fits), mine: others.filter(fits) };
  });
  const all: TextFile[] = [...offered.shipped, ...offered.mine];
  const [source, setSource] = useState<TextFile>();
  const [parts, setParts] = useState<Part[]>([]);
  const faults = useMemo(() => (source ? problemsOf(source, desk.ruleSets) : []), [source, desk]);
  const variant = source && faults.length === 0 && parts.length > 0 && variantOf(source.text, parts);
  const read = useMemo(
    () => (variant ? readVaried(work.text, desk.ruleSets, { with: [variant] }) : undefined),
    [variant, work.text, desk],
  );
  const problems = [
    ...faults.map((one) => `${t('text.line', { line: one.line })}: ${problem(one)}`),
    ...(read?.ok === false ? read.problems.map(problem) : []),
  ];

  function pick(file: TextFile | undefined): void {
    setSource(file);
    setParts(file ? usualParts(file.text) : []);
  }

  function lay(): void {
    if (!source || !variant) return;
    desk.edit((text) => layOver(text, variant, desk.ruleSets));
    const { work: now, notice } = desk.getState();
    const values = { name: about(source, language).title };
    if (now !== work && !notice) desk.tell({ tone: 'info', key: 'variant.laid', values, undoes: true });
    onClose();
  }

  const action = (
    <button type="button" className="primary" disabled={!read?.ok} onClick={lay}>
      {t('variant.do-lay')}
    </button>
  );

  return (
    <Dialog title={t('variant.lay')} actions={action} onClose={onClose}>
      <p className="muted">{t('variant.about')}</p>
      {all.length > 0 && (
        <label className="rule-field">
          {t('variant.source')}
          <select
            aria-label={t('variant.source')}
            value={source ? all.indexOf(source) : -1}
            onChange={({ target }) => pick(all[Number(target.value)])}
          >
            <option value={-1}>{t('variant.pick')}</option>
            {(['shipped', 'mine'] as const)
              .filter((group) => offered[group].length > 0)
              .map((group) => (
                <optgroup key={group} label={t(`variant.${group}`)}>
                  {offered[group].map((file) => (
                    <option key={all.indexOf(file)} value={all.indexOf(file)}>
                      {about(file, language).title}
                    </option>
                  ))}
                </optgroup>
              ))}
          </select>
        </label>
      )}
      <div className="rule-more">
        <button type="button" onClick={() => picker.current?.click()}>
          <Icon name="open" /> {source && !all.includes(source) ? source.name : t('variant.file')}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={async ({ target }) => {
            const file = await textOfFile(desk, target.files?.[0]);
            // The same file may be picked again, once it is mended.
            target.value = '';
            if (file) pick(file);
          }}
        />
      </div>
      {source && faults.length === 0 && <PartsField text={source.text} parts={parts} onChange={setParts} />}
      <output className={problems.length > 0 ? 'bad-text' : undefined}>
        {problems.length > 0 && <p>{t('variant.misfit')}</p>}
        <ul className="rule-news">
          {keyed(
            read?.ok
              ? news(wordsIn(language, read.ruleSet), work.timeline.scenario, read.scenario)
              : problems.slice(0, 10),
          ).map(({ key, item }) => (
            <li key={key}>{item}</li>
          ))}
        </ul>
      </output>
    </Dialog>
  );
}
