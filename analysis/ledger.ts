import { isOfType } from '../model/entries.js';
import type { Game } from '../model/game.js';
import type { Entry } from '../model/journal.js';
import type { Hex } from '../pathing/index.js';
import type { Moment, Property } from './property.js';

interface Condition {
  readonly at: Hex | null;
  readonly hp: number;
}

type GameWithUnits = Game & { readonly units: readonly (Condition & { readonly id: string })[] };

/** Where a rule set counts HP, or moves its units, in a way of its own. */
export interface LedgerRules<G extends GameWithUnits> {
  hpOf?(unit: G['units'][number]): number;
  /** What an entry says has become of its unit. With no answer, the entry has its usual meaning. */
  change?(was: Condition, moment: Moment<G>): Condition | undefined;
}

/** What an entry says has become of its unit. Nothing if it does not speak of that. */
function usualChange(was: Condition, entry: Entry): Condition | undefined {
  if (isOfType(entry, 'damaged')) return { ...was, hp: Math.max(0, was.hp - entry.amount) };
  if (isOfType(entry, 'healed')) return { ...was, hp: was.hp + entry.amount };
  if (isOfType(entry, 'defeated')) return { at: null, hp: 0 };
  if (isOfType(entry, 'moved')) return { ...was, at: entry.path.at(-1) ?? was.at };
  if (isOfType(entry, 'displaced', 'teleported')) return { ...was, at: entry.to };
  return isOfType(entry, 'passing', 'deployed') ? { ...was, at: entry.at } : undefined;
}

const inWords = (condition?: Condition): string =>
  `${condition?.hp} HP ${condition?.at ? `on ${condition.at}` : 'off the map'}`;

export function stateFollowsJournal<G extends GameWithUnits>(
  rules: readonly string[],
  { hpOf = ({ hp }) => hp, change }: LedgerRules<G> = {},
): Property<G> {
  function conditionOf({ units }: G, id: string): Condition | undefined {
    const unit = units.find((one) => one.id === id);
    return unit && { at: unit.at, hp: hpOf(unit) };
  }
  return {
    name: 'the-state-follows-the-journal',
    rules,
    claim: 'After each step of the chart, a unit has the HP and the hex that the journal’s entries give it.',
    check(game, expect) {
      const moments = game.moments();
      const due = new Map<string, Condition>();
      for (const moment of moments) {
        const { entry, before, after, line } = moment;
        const { unit } = entry;
        if (unit !== undefined) {
          const was = due.get(unit) ?? conditionOf(before, unit);
          const now = was && (change?.(was, moment) ?? usualChange(was, entry));
          if (now) due.set(unit, now);
        }
        const next: Moment | undefined = moments[line + 1];
        if (next?.after === after) continue;
        for (const [id, condition] of due) {
          const actual = conditionOf(after, id);
          const isSame = actual?.hp === condition.hp && actual.at === condition.at;
          expect(
            isSame,
            isSame
              ? ''
              : `the journal leaves ${id} with ${inWords(condition)}, but it has ${inWords(actual)}`,
            moment,
          );
        }
        due.clear();
      }
    },
  };
}
