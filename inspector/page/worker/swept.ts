import { type Axis, type SweptScenario, sweptScenarios } from '../../../analysis/simulation/sweep.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { type Reading, readDocument } from '../../../scenario/document.js';
import type { Problem } from '../../../scenario/problem.js';
import { checkVaried } from '../../../scenario/variants/vary.js';

export interface SweepOrder {
  readonly text: string;
  readonly reading: Reading;
  readonly axes: readonly Axis[];
}

/** Values that the scenario cannot have. */
export interface Misfit {
  readonly values: readonly string[];
  readonly problems: readonly Problem[];
}

export type Swept = { readonly cells: readonly SweptScenario[] } | { readonly misfit: Misfit };

/** The values are laid over the text, so that each cell is what the designer would get by typing them. */
export function sweptOf(ruleSet: RuleSet, { text, reading, axes }: SweepOrder): Swept {
  const document = readDocument(text, reading);
  let misfit: Misfit | undefined;
  try {
    const cells = sweptScenarios(axes, (settings) => {
      const read = checkVaried(document, settings, [ruleSet]);
      if (read.ok) return read.scenario;
      misfit = { values: settings.map(({ value }) => value), problems: read.problems };
      throw new RangeError('The values do not fit');
    });
    return { cells };
  } catch (error) {
    if (misfit) return { misfit };
    throw error;
  }
}
