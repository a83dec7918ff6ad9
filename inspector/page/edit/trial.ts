import type { Scenario } from '../../../model/game.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { readDocument } from '../../../scenario/document.js';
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

export function tryText(text: string, ruleSet: RuleSet): Trial {
  const document = readDocument(text, 'typed');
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
