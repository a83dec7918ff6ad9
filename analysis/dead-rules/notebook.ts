import { type Test, watchedBy } from '../../guards/watching.js';
import type { Ability, Bearer } from '../../model/ability.js';
import { abilityKey, type FileRule } from './file-rules.js';
import { later, type Progress, partsOf, type Stage } from './progress.js';

/** What is known so far of one rule. */
export interface Page {
  readonly rule: FileRule;
  stage: Stage;
  readonly held: boolean[];
}

const NONE: readonly never[] = [];

const needsHolder = ({ kind, ability }: FileRule): boolean =>
  kind === 'ability' || ability?.for !== undefined;

/** Keeps how near each rule has come. One that has applied is not looked at again. */
export class Notebook {
  readonly pages: readonly Page[];
  private readonly byKey = new Map<string, Page[]>();
  private readonly byAbility = new WeakMap<Ability, Map<string, readonly Page[]>>();
  private readonly parts = new Map<string, readonly string[]>();
  private unapplied: number;

  /** Without `tracksHolders`, every ability counts as one that somebody has. */
  constructor(rules: readonly FileRule[], tracksHolders: boolean) {
    this.pages = rules.map((rule) => ({
      rule,
      stage: tracksHolders && needsHolder(rule) ? 'nobody-had-it' : 'no-timing',
      held: partsOf(rule.condition).map(() => false),
    }));
    this.unapplied = rules.length;
    for (const page of this.pages)
      for (const key of page.rule.keys) this.byKey.set(key, [...this.find(key), page]);
  }

  get isFull(): boolean {
    return this.unapplied === 0;
  }

  /** There are several only where one holder has two rules that are the same. */
  find(key: string): readonly Page[] {
    return this.byKey.get(key) ?? NONE;
  }

  /** Nothing for a stock ability, or for one that has applied. */
  of(ability: Ability, owner: Pick<Bearer, 'id' | 'origin'> | undefined): readonly Page[] {
    const unit = owner?.origin ?? owner?.id ?? '';
    let known = this.byAbility.get(ability);
    if (!known) {
      known = new Map();
      this.byAbility.set(ability, known);
    }
    const pages = known.get(unit) ?? this.find(abilityKey(ability, unit));
    known.set(unit, pages);
    return pages.every(({ stage }) => stage === 'applied') ? NONE : pages;
  }

  reach(pages: readonly Page[], stage: Stage): void {
    for (const page of pages) {
      if (stage === 'applied' && page.stage !== stage) this.unapplied -= 1;
      page.stage = later(page.stage, stage);
    }
  }

  /** Notes which parts of the condition hold, and says whether all do. What that reads is not the game's doing. */
  check(pages: readonly Page[], condition: string | undefined, test: Test): boolean {
    if (condition === undefined) return true;
    const parts = this.parts.get(condition) ?? partsOf(condition);
    this.parts.set(condition, parts);
    const answers = watchedBy(undefined, () => parts.map((part) => test(part)));
    for (const { held } of pages) for (const [index, holds] of answers.entries()) held[index] ||= holds;
    return answers.every(Boolean);
  }

  progress(): Progress[] {
    return this.pages.map(({ stage, held }) => ({ stage, held: [...held] }));
  }
}
