import type { CommonFact, SharedFact } from '../model/entries.js';
import type { Game } from '../model/game.js';
import type { Fact } from '../model/journal.js';
import type { Moment, Played, Spot } from './property.js';

/** A moment whose entry is known to be of these types, among the facts `F` of a rule set. */
export interface MomentOf<G extends Game, F extends Fact, Type extends F['type']> extends Spot {
  readonly entry: Extract<F, { type: Type }> & { readonly state: string };
  readonly before: G;
  readonly after: G;
}

/** A stretch of the journal, from the entry that opens it. */
export interface Stretch<G extends Game, Start = Moment<G>> {
  readonly start: Start;
  readonly moments: readonly Moment<G>[];
  readonly end: Moment<G>;
}

/** Ways of picking entries by type, which give them the fields that `F` declares. */
export interface JournalReader<F extends Fact> {
  isOfType<G extends Game, Type extends F['type']>(
    moment: Moment<G>,
    ...types: Type[]
  ): moment is MomentOf<G, F, Type>;
  ofType<G extends Game, Type extends F['type']>(
    moments: readonly Moment<G>[],
    ...types: Type[]
  ): MomentOf<G, F, Type>[];
  /** Like `ofType`, over a whole game. */
  momentsOf<G extends Game, Type extends F['type']>(
    game: Played<G>,
    ...types: Type[]
  ): MomentOf<G, F, Type>[];
  /** Cuts the journal before each entry of this type. */
  stretches<G extends Game, Type extends F['type']>(
    moments: readonly Moment<G>[],
    type: Type,
  ): Stretch<G, MomentOf<G, F, Type>>[];
}

export function journalReader<F extends Fact>(): JournalReader<F> {
  const isOfType = <G extends Game, Type extends F['type']>(
    moment: Moment<G>,
    ...types: Type[]
  ): moment is MomentOf<G, F, Type> => types.some((type) => type === moment.entry.type);
  const ofType: JournalReader<F>['ofType'] = (moments, ...types) =>
    moments.filter((moment) => isOfType(moment, ...types));
  return {
    isOfType,
    ofType,
    momentsOf: (game, ...types) => ofType(game.moments(...types), ...types),
    stretches(moments, type) {
      const starts = moments.flatMap((start, index) => (isOfType(start, type) ? [{ start, index }] : []));
      return starts.map(({ start, index }, nth) => {
        const within = moments.slice(index, starts[nth + 1]?.index);
        return { start, moments: within, end: within.at(-1) ?? start };
      });
    },
  };
}

/** For the entries that any rule set may have. */
export const { ofType, momentsOf } = journalReader<SharedFact | CommonFact>();
