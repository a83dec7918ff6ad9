import type { AnyStateNode } from 'xstate';
import type { Entry } from '../model/journal.js';
import { own } from '../model/json.js';
import { label } from './catalogue.js';
import type { RuleSet } from './rule-set.js';
import { tell } from './tell.js';

/** A line of the account of a game. A heading for a phase has no entry. */
export interface Line {
  readonly depth: number;
  readonly text: string;
  readonly entry?: Entry;
}

/** The states on the way down to where the entry was written. A correction is written in none. */
function statesOf(ruleSet: RuleSet, { state }: Entry): AnyStateNode[] {
  let node: AnyStateNode | undefined = ruleSet.machine.root;
  return state.split('.').flatMap((key) => {
    node = node && own(node.states, key);
    return node ?? [];
  });
}

/** What later lines stand under. One with a `scope` ends at the first entry written outside that state. */
interface Heading {
  readonly kind: 'round' | 'turn' | 'phase';
  readonly scope?: AnyStateNode;
}

/** The journal as an account, grouped by round, phase and turn. Decisions that took themselves are left out. */
export function story(ruleSet: RuleSet, entries: readonly Entry[], language = 'en'): Line[] {
  const lines: Line[] = [];
  // Outermost first.
  const open: Heading[] = [];
  const closeFrom = (isOver: (heading: Heading) => boolean): void => {
    if (open.some(isOver)) open.length = open.findIndex(isOver);
  };
  const add = (line: Omit<Line, 'depth'>, heading?: Heading): void => {
    lines.push({ depth: open.length, ...line });
    if (heading) open.push(heading);
  };

  for (const entry of entries.filter(({ type }) => type !== 'decided')) {
    const line = { text: tell(ruleSet, entry, language), entry };
    const states = statesOf(ruleSet, entry);
    if (entry.type === 'round-started' || entry.type === 'ended') {
      closeFrom(() => true);
      add(line, { kind: 'round' });
    } else if (entry.type === 'turn-started' && entry.unit === undefined) {
      // Where a turn is made of phases, it opens outside them.
      closeFrom(({ kind }) => kind !== 'round');
      add(line, { kind: 'turn' });
    } else {
      closeFrom(({ scope }) => states.length > 0 && scope !== undefined && !states.includes(scope));
      const phase = states.findLast(({ tags }) => tags.includes('phase'));
      if (phase && !open.some(({ scope }) => scope === phase)) {
        closeFrom(({ kind }) => kind === 'phase');
        add({ text: label(ruleSet, 'state', phase.key, language) }, { kind: 'phase', scope: phase });
      }
      const isTurn = entry.type === 'turn-started';
      if (isTurn) closeFrom(({ kind }) => kind === 'turn');
      add(line, isTurn ? { kind: 'turn', scope: states.at(-2) } : undefined);
    }
  }
  return lines;
}
