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
} as const;

/** The newest scenario format that this program reads. */
export const SCENARIO_FORMAT = 1;
