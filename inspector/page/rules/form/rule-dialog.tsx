import { type ReactNode, useMemo, useState } from 'react';
import type { Game } from '../../../../model/game.js';
import { sameJson } from '../../../../model/json.js';
import { type Flaw, type Path, pathText } from '../../../../scenario/problem.js';
import { isUnder } from '../../edit/trial.js';
import { Dialog } from '../../frame/dialog.js';
import { useWords } from '../../words/words.js';
import type { Desk } from '../../work/desk.js';
import type { Work } from '../../work/work.js';
import { valueAt, without, withValue } from '../change/data.js';
import { changeRules } from '../change/save.js';
import type { RulesScenario } from '../change/ties.js';
import { tryOut } from '../change/trial.js';
import { type Form, FormContext } from './context.js';

export interface Editing {
  readonly desk: Desk;
  readonly work: Work;
}

interface RuleDialogProps<T> extends Editing {
  readonly title: string;
  start(): T;
  /** The unit for which the values of its formulas are shown at first. */
  unitOf?(draft: T, game: Game): string | undefined;
  /** The scenario with the draft in it. */
  put(draft: T): RulesScenario;
  /** Where each part of the draft then stands in the scenario, as pairs of a path there and a path in the draft. */
  parts(draft: T): readonly (readonly [inScenario: Path, inDraft: Path])[];
  /** What only the form can see, with paths in the draft. */
  flawsOf?(draft: T): readonly Flaw[];
  say(draft: T): string;
  children(draft: T, change: (draft: T) => void): ReactNode;
  onClose(): void;
}

/** A rule's form, under the sentence that it reads as. The scenario changes only when it is saved. */
export function RuleDialog<T>(props: RuleDialogProps<T>) {
  const { desk, work, title, start, unitOf, put, parts, flawsOf, say, children, onClose } = props;
  const { t, problem, ruleSet } = useWords();
  const [first] = useState(start);
  const [draft, setDraft] = useState(first);
  const [isInsistent, setInsistent] = useState(false);
  const trial = useMemo(() => tryOut(ruleSet, put(draft)), [ruleSet, put, draft]);
  const inDraft = (flaw: Flaw): Flaw[] => {
    const [there, here = []] = parts(draft).find(([path]) => isUnder(flaw.path, path)) ?? [];
    return there ? [{ ...flaw, path: [...here, ...flaw.path.slice(there.length)] }] : [];
  };
  const own = flawsOf?.(draft) ?? [];
  const { game } = work.timeline.frame(work.at);
  const form: Form = {
    draft,
    flaws: [...own, ...trial.flaws.flatMap(inDraft)],
    warnings: trial.warnings.flatMap(inDraft),
    isInsistent,
    game,
    unit: unitOf?.(draft, game),
    set: (keys, value) =>
      setDraft((old) => (value === undefined ? without(old, keys) : withValue(old, keys, value))),
  };
  const isSound = own.length + trial.flaws.length === 0;
  // A flaw of a key is told by its field, and the rest here.
  const general = [
    ...form.flaws.filter(({ path }) => typeof valueAt(draft, path) === 'object').map(problem),
    ...trial.flaws
      .filter((flaw) => own.length === 0 && inDraft(flaw).length === 0)
      .map((flaw) => `${pathText(flaw.path)}: ${problem(flaw)}`),
  ];

  const actions = (
    <>
      <div className="rule-problems" role="alert">
        {[...new Set(general)].slice(0, 3).map((text) => (
          <p key={text}>{text}</p>
        ))}
        {isInsistent && !isSound && general.length === 0 && <p>{t('rule.mend')}</p>}
      </div>
      <button type="submit" className="primary">
        {t('rule.save')}
      </button>
    </>
  );

  return (
    <form
      className="rule-form"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        setInsistent(true);
        if (isSound && changeRules(desk, put(draft))) onClose();
      }}
    >
      <Dialog title={title} actions={actions} isUnsaved={!sameJson(first, draft)} onClose={onClose}>
        <output className="rule-sentence" aria-label={t('rule.sentence')}>
          {say(draft)}
        </output>
        <FormContext value={form}>{children(draft, setDraft)}</FormContext>
      </Dialog>
    </form>
  );
}
