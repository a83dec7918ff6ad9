import type { Language } from '../../formulas/language.js';
import type { Bearer, Cause, Hit } from '../../model/ability.js';
import type { Face } from '../../model/dice.js';
import type { Game } from '../../model/game.js';
import type {
  Definitions,
  HouseScenario,
  OwnTraits,
  SkillDefinition,
  StatusDefinition,
} from '../../model/house-rules.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import type { Hex } from '../../pathing/hex.js';

/** What formulas read of a unit in any rule set. */
export interface ReadUnit extends Bearer, OwnTraits {
  readonly kind: string;
  readonly hp: number;
  readonly health: number;
  /** Where it stood as this turn began, the HP that it has lost since, and its place in the order of defeats. Each is kept only if a formula reads it. */
  readonly start?: Hex;
  readonly hpLost?: number;
  readonly fell?: number;
}

export type ReadGame<U> = Game<HouseScenario> & { readonly units: readonly U[] };

/** The other side of what is being asked about a unit. */
export interface About<U> {
  readonly other?: U;
  readonly hit?: Hit;
  /** The face of a die that might be rolled again. */
  readonly face?: Face;
  /** The status that might be gained. */
  readonly status?: string;
}

export interface Scope<G, U> extends About<U>, Pick<Cause, 'targets'> {
  readonly game: G;
  readonly self?: U;
  /** Where `self` stood when its ability was set off. */
  readonly at?: Hex;
  it?: U;
  readonly those?: readonly string[];
  readonly hpTaken?: number;
  readonly rolled?: number;
  /**
   * What keeps the rules free of cycles. A modifier or a restriction reads `unmodified` stats,
   * and one that forbids skills reads `everything` as it is written, skills too.
   */
  readonly reads?: 'unmodified' | 'everything';
}

/** What a rule set tells the shared code about its units. */
export interface UnitRules<G, U extends ReadUnit>
  extends Partial<Pick<Language<Scope<G, U>, U>, 'names' | 'fields' | 'functions'>> {
  /** The prefix of its rule ids. */
  readonly id: string;
  readonly kinds: readonly string[];
  /** The map's words, by the other names that they have. */
  readonly grounds?: Readonly<Record<string, string>>;
  /** Each stat before its modifiers. */
  readonly stats: Readonly<Record<string, (unit: U, game: G) => number>>;
  readonly stockSkills: Definitions<SkillDefinition>;
  readonly stockStatuses: Definitions<StatusDefinition>;
  /** Words that a scenario uses for something else where statuses are kept. No stock status of such a name exists in it. */
  takenWords?(scenario: HouseScenario): readonly string[];
  /** The rule that a stock status cites, unless its ability gives another. */
  statusRule(name: string): string;
  readonly words: Vocabulary;
  skillsOf(unit: U): readonly string[];
  /** It may hold other words too, as a cooldown track does. */
  statusesOf(unit: U): readonly string[];
  /** It is one of `units`, and so can be among `allies` and `opponents`. */
  isUnit(unit: U): boolean;
  /** It is on the map and takes part, so that its modifiers reach others and theirs reach it. */
  isActive(unit: U): boolean;
  oppose(a: U, b: U): boolean;
  distance(game: G, from: Hex, to: Hex): number;
  sees(game: G, from: Hex, to: Hex): boolean;
}
