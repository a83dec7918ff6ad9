import type { AnyStateNode } from 'xstate';
import type { Entry } from '../model/journal.js';
import { own } from '../model/json.js';
import { label } from './catalogue.js';
import { describe } from './describe.js';
import type { RuleSet } from './rule-set.js';

/** A line of the account of a game. A heading for a phase has no entry. */
export interface Line {
  readonly depth: number;
  readonly text: string;
  readonly entry?: Entry;
}

/** The innermost state tagged `phase` on the way down to where the entry was written. */
function phaseOf(ruleSet: RuleSet, { state }: Entry): AnyStateNode | undefined {
  let node: AnyStateNode | undefined = ruleSet.machine.root;
  let phase: AnyStateNode | undefined;
  for (const key of state.split('.')) {
    node = node && own(node.states, key);
    if (node?.tags.includes('phase')) phase = node;
  }
  return phase;
}

/** The journal as an account, grouped by round, phase and turn. Decisions that took themselves are left out. */
export function story(ruleSet: RuleSet, entries: readonly Entry[], language = 'en'): Line[] {
  const lines: Line[] = [];
  // What the next entry stands under, outermost first.
  let open: ('round' | 'turn' | AnyStateNode)[] = [];
  const openUnder = (depth: number, heading: (typeof open)[number], line: Omit<Line, 'depth'>): void => {
    open = [...open.slice(0, depth), heading];
    lines.push({ depth, ...line });
  };
  const depthOf = (isSibling: (heading: (typeof open)[number]) => boolean): number =>
    open.some(isSibling) ? open.findIndex(isSibling) : open.length;

  for (const entry of entries.filter(({ type }) => type !== 'decided')) {
    const line = { text: describe(entry, language), entry };
    const phase = phaseOf(ruleSet, entry);
    if (entry.type === 'round-started' || entry.type === 'ended') {
      openUnder(0, 'round', line);
      continue;
    }
    // Where a turn is made of phases, it opens outside them.
    const isWholeTurn = entry.type === 'turn-started' && entry.unit === undefined;
    if (isWholeTurn) {
      openUnder(
        depthOf((heading) => heading !== 'round'),
        'turn',
        line,
      );
      continue;
    }
    if (phase && !open.includes(phase)) {
      openUnder(
        depthOf((heading) => typeof heading === 'object'),
        phase,
        { text: label(ruleSet, 'state', phase.key, language) },
      );
    }
    if (entry.type === 'turn-started')
      openUnder(
        depthOf((heading) => heading === 'turn'),
        'turn',
        line,
      );
    else lines.push({ depth: open.length, ...line });
  }
  return lines;
}
