import type { Scenario } from '../../../model/game.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { type Document, readDocument } from '../../../scenario/document.js';
import { schemasOf } from '../../../scenario/findings.js';
import type { Flaw, Path } from '../../../scenario/problem.js';
import { checkScenario } from '../../../scenario/read-scenario.js';
import { writtenAt } from './scenario-text.js';

/** A sound scenario, with the text that it was read from. */
export interface Source {
  readonly ruleSet: RuleSet;
  readonly scenario: Scenario;
  readonly text: string;
  /** Hexes that the board marks, such as an entrance. New pieces keep off them while they can. */
  readonly marked?: readonly string[];
}

/** What the reader says of a text, with each flaw at the keys that the text has. */
export interface Trial {
  readonly isSound: boolean;
  readonly flaws: readonly Flaw[];
  readonly warnings: readonly Flaw[];
}

let last: { readonly text: string; readonly document: Document } | undefined;

/** An edit is tried by its form and then checked by the desk, and reading its YAML is most of either. */
export function documentOf(text: string): Document {
  if (last?.text !== text) last = { text, document: readDocument(text, 'typed') };
  return last.document;
}

export function tryText(text: string, ruleSet: RuleSet): Trial {
  const document = documentOf(text);
  const found: Flaw[] = [];
  const locate = (flaw: Flaw, at?: 'key') => {
    found.push(flaw);
    return document.locate(flaw, at);
  };
  const { ok } = checkScenario({ ...document, locate }, [ruleSet]);
  return { isSound: ok, flaws: ok ? [] : found, warnings: ok ? found : [] };
}

/** The scenario of a text that may have flaws, with a stand-in for each bad value. */
export function roughScenario(text: string, ruleSet: RuleSet): Scenario | undefined {
  return schemasOf(ruleSet)[1].safeParse(writtenAt(text)).data;
}

export const isUnder = (path: Path, head: Path): boolean => head.every((step, i) => step === path[i]);
export const isSamePath = (a: Path, b: Path): boolean => a.length === b.length && isUnder(a, b);
