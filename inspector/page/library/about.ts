import * as z from 'zod';
import { isObject } from '../../../model/json.js';
import { nameIn } from '../../../model/names.js';
import { label } from '../../../play/catalogue.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { readDocument } from '../../../scenario/document.js';
import { fold } from '../../../scenario/words.js';
import type { TextFile } from '../page-data.js';
import type { Words } from '../words/words.js';
import { stemOf } from '../work/file-name.js';
import { isUnmended } from '../work/unmended.js';
import type { Work } from '../work/work.js';

const text = z.coerce.string().optional().catch(undefined);
const shape = z.object({
  name: text,
  description: text,
  rules: text,
  names: z.record(z.string(), z.record(z.string(), z.coerce.string())).optional().catch(undefined),
});

const heads = new WeakMap<TextFile, z.output<typeof shape>>();

function headOf(file: TextFile): z.output<typeof shape> {
  const read = () => {
    const { data } = readDocument(file.text, 'saved');
    const pairs = Object.entries(isObject(data) ? data : {}).filter(([, value]) => value !== null);
    return shape.parse(Object.fromEntries(pairs.map(([key, value]) => [fold(key), value])));
  };
  const head = heads.get(file) ?? read();
  heads.set(file, head);
  return head;
}

interface About {
  readonly title: string;
  readonly description?: string;
  /** The name of its rule set. */
  readonly rules?: string;
}

/** What a list says of a scenario, even of one whose rule set the page lacks. */
export function about(file: TextFile, language: string, ruleSets: readonly RuleSet[] = []): About {
  const head = headOf(file);
  const said = (written?: string) => written && nameIn(head, written, language);
  const ruleSet = ruleSets.find(({ id }) => fold(id) === fold(head.rules ?? ''));
  return {
    title: said(head.name) || stemOf(file.name),
    description: said(head.description),
    rules: ruleSet ? label(ruleSet, 'word', ruleSet.id, language) : head.rules,
  };
}

export function titleOf(work: Work, { own }: Words): string {
  const { name } = work.timeline.scenario;
  return name === undefined || isUnmended(work) ? stemOf(work.name) : own(name);
}
