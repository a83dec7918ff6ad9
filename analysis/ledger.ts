import type { Game } from '../model/game.js';
import type { Entry } from '../model/journal.js';
import type { Hex } from '../pathing/index.js';
import type { Moment, Property } from './property.js';

interface Figure {
  readonly id: string;
  readonly kind: string;
  readonly at: Hex | null;
  readonly hp: number;
  readonly upgrades?: readonly string[];
}

type Peopled = Game & { readonly units: readonly Figure[] };

interface Standing {
  readonly at: Hex | null;
  readonly hp: number;
}

/** A spire's HP is its upgrades. */
function standingOf({ units }: Peopled, id: string): Standing | undefined {
  const figure = units.find((one) => one.id === id);
  return (
    figure && { at: figure.at, hp: figure.kind === 'spire' ? (figure.upgrades?.length ?? 0) : figure.hp }
  );
}

/** What an entry says has become of its unit. Nothing if it does not speak of that. */
function told(was: Standing, { type, amount = 0, reason, lost, path, to, at }: Entry): Standing | undefined {
  // A hero's fortifications are lost in place of HP.
  const loss = reason === 'spire' ? 1 : amount - [lost ?? []].flat().length;
  switch (type) {
    case 'damaged':
      return { ...was, hp: Math.max(0, was.hp - loss) };
    case 'healed':
      return { ...was, hp: was.hp + amount };
    case 'defeated':
      return { at: null, hp: 0 };
    case 'withdrew':
      return { ...was, at: null };
    case 'moved':
    case 'passing':
    case 'displaced':
    case 'teleported':
    case 'deployed':
      return { ...was, at: path?.at(-1) ?? to ?? at ?? was.at };
    default:
      return undefined;
  }
}

const inWords = (standing?: Standing): string =>
  `${standing?.hp} HP ${standing?.at ? `on ${standing.at}` : 'off the map'}`;

export function stateFollowsJournal(rules: readonly string[]): Property<Peopled> {
  return {
    name: 'the-state-follows-the-journal',
    rules,
    claim: 'After each step of the chart, a unit has the HP and the hex that the journal’s entries give it.',
    check(game, expect) {
      const moments = game.moments();
      const due = new Map<string, Standing>();
      for (const moment of moments) {
        const { entry, before, after, line } = moment;
        const { unit = '', replaces } = entry;
        const was = due.get(unit) ?? standingOf(before, unit);
        // The next of a group takes the hex of the one that fell.
        const fallen = typeof replaces === 'string' ? standingOf(before, replaces) : undefined;
        const now = was && (fallen ? { ...was, at: fallen.at } : told(was, entry));
        if (now) due.set(unit, now);
        const next: Moment | undefined = moments[line + 1];
        if (next?.after === after) continue;
        for (const [id, standing] of due) {
          const actual = standingOf(after, id);
          const isSame = actual?.hp === standing.hp && actual.at === standing.at;
          expect(
            isSame,
            isSame ? '' : `the journal leaves ${id} with ${inWords(standing)}, but it has ${inWords(actual)}`,
            moment,
          );
        }
        due.clear();
      }
    },
  };
}
