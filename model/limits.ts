/** Far above any table; they keep a hostile or mistaken file from stalling the program. */
export const LIMITS = {
  fileBytes: 1024 * 1024,
  /** Values in a file once its aliases are expanded. */
  values: 200_000,
  depth: 32,
  mapSide: 100,
  units: 200,
  move: 10,
  dice: 20,
  faces: 20,
  /** Any other stat or amount. */
  stat: 999,
  rounds: 1000,
  nameLength: 60,
  listLength: 200,
  /** A description, or a text in another language. */
  textLength: 2000,
  /** The entries of `names` in one language. */
  names: 2000,
  languages: 20,
} as const;

/**
 * table.limits: the defaults of the options that end a game whose abilities run away. A game of one's own
 * that has no such options is held to these.
 */
export const PLAY_LIMITS = {
  /** Engages in one turn. */
  turnLimit: 100,
  /** Effects that follow from one ability. */
  chainLimit: 1000,
  /** Abilities that wait to resolve at one time. */
  abilityLimit: 1000,
} as const;

export type PlayLimit = keyof typeof PLAY_LIMITS;

/** The highest that a scenario may set one of them. */
export const HIGHEST_PLAY_LIMIT = 1_000_000;

/** The newest scenario format that this program reads. */
export const SCENARIO_FORMAT = 1;
