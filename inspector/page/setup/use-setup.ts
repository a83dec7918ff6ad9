import { createContext, useContext } from 'react';
import { isObject, must } from '../../../model/json.js';
import type { Scene } from '../../../model/scene.js';
import type { Path } from '../../../scenario/problem.js';
import { partAt } from '../../../scenario/variants/written.js';
import { type Editing, keyLabel } from '../edit/form/editing.js';
import type { Mended } from '../edit/mend.js';
import { writtenAt } from '../edit/scenario-text.js';
import type { Source } from '../edit/trial.js';
import type { Words } from '../words/words.js';
import type { Desk } from '../work/desk.js';
import type { Work } from '../work/work.js';

export const PAGES = ['pieces', 'map', 'scenario'] as const;

/** What the designer has open or in hand. */
export interface View {
  readonly page: (typeof PAGES)[number];
  /** The piece, side or die whose form is open. */
  readonly open?: Path;
  readonly awaited?: Path;
  readonly brush?: string;
}

export interface Setup {
  readonly desk: Desk;
  readonly work: Work;
  readonly scene: Scene;
  readonly view: View;
  show(change: Partial<View>): void;
}

export const SetupContext = createContext<Setup | undefined>(undefined);

export function useSetup(): Setup {
  return must(useContext(SetupContext), 'the set-up screen');
}

export function sourceOf({ text, timeline }: Work): Source {
  const { ruleSet, scenario } = timeline;
  const { markers } = ruleSet.scene(timeline.frame(0).game);
  return { text, ruleSet, scenario, marked: markers?.map(({ at }) => at) };
}

/** Such as `cur, Skills: rally wolf`. */
function describePart(text: string, { path, was }: Mended['also'][number], words: Words): string {
  const owner = path.map((_, i) => writtenAt(text, [...path.slice(0, i), 'id'])).findLast(Boolean);
  const key = keyLabel(words, String(path.findLast((step) => typeof step === 'string')));
  const name = isObject(was)
    ? ['name', 'question', 'phase', 'effect'].map((one) => partAt(was, [one])).find(Boolean)
    : was;
  return `${owner ? `${words.own(String(owner))}, ` : ''}${key}${name === undefined ? '' : `: ${words.name(String(name))}`}`;
}

/** Makes a change through the desk, and tells of whatever had to change with it. */
export function changer(desk: Desk, words: Words): Editing['change'] {
  return <T extends Mended | string>(make: (source: Source) => T, gesture?: object): T | undefined => {
    const { work } = desk.getState();
    const made: T[] = [];
    desk.edit(() => {
      const result = make(sourceOf(work));
      made.push(result);
      return typeof result === 'string' ? result : result.text;
    }, gesture);
    const [result] = made;
    if (result === undefined) return undefined;
    const { text, also }: Mended = typeof result === 'string' ? { text: result, also: [] } : result;
    if (text !== desk.getState().work.text) return undefined;
    if (also.length > 0) {
      const details = also.map((part) =>
        describePart(part.was === undefined ? text : work.text, part, words),
      );
      desk.tell({ tone: 'info', key: 'setup.also', details, undoes: true });
    }
    return result;
  };
}
