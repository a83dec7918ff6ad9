import type { RuleSet } from '../../../play/rule-set.js';
import { readScenario } from '../../../scenario/read-scenario.js';
import { retitled } from '../edit/follow.js';
import { setValue } from '../edit/scenario-text.js';
import { fileNameFor } from '../work/file-name.js';
import { Rejection } from '../work/notice.js';
import type { Saved } from '../work/saved.js';
import { isUnmended } from '../work/unmended.js';

/** A scenario's title is the `name` in its text. Text with problems is left as typed, and only its file is renamed. */
export function renamed(work: Saved, title: string, ruleSets: readonly RuleSet[]): Saved {
  const name = fileNameFor(title);
  if (isUnmended(work)) return { ...work, name };
  const reading = work.reading ?? 'saved';
  const before = readScenario(work.text, ruleSets, reading);
  const text = before.ok
    ? retitled(work.text, before.ruleSet, ['name'], title)
    : setValue(work.text, ['name'], title);
  const read = readScenario(text, ruleSets, reading);
  const causes = read.ok ? [] : read.problems.filter(({ path }) => path === 'name');
  if (causes.length > 0) throw new Rejection('notice.edit-refused', { causes });
  const nameLine = (of: string): string => /^name:.*$/im.exec(of)?.[0] ?? '';
  const draft = nameLine(work.text)
    ? work.draft?.replace(nameLine(work.text), () => nameLine(text))
    : work.draft;
  return { ...work, name, text, draft };
}
