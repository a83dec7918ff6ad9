/** What each level of an AI priority list looks for: a kind of target, and what the hit must be able to do to it. */
export const LEVELS = {
  gate: { kind: 'gate' },
  hero: { kind: 'hero' },
  spire: { kind: 'spire' },
  minion: { kind: 'minion' },
  landmark: { kind: 'landmark' },
  any: {},
  'defeat-gate': { kind: 'gate', can: 'defeat' },
  'defeat-hero': { kind: 'hero', can: 'defeat' },
  'defeat-spire': { kind: 'spire', can: 'defeat' },
  'defeat-minion': { kind: 'minion', can: 'defeat' },
  'defeat-landmark': { kind: 'landmark', can: 'defeat' },
  'defeat-any': { can: 'defeat' },
  'damage-hero': { kind: 'hero', can: 'damage' },
  'damage-spire': { kind: 'spire', can: 'damage' },
  'damage-minion': { kind: 'minion', can: 'damage' },
  'damage-landmark': { kind: 'landmark', can: 'damage' },
  'damage-any': { can: 'damage' },
} satisfies Record<string, Level>;

export interface Level {
  readonly kind?: string;
  readonly can?: 'defeat' | 'damage';
}

export type Priority = keyof typeof LEVELS;

export const PRIORITIES = Object.keys(LEVELS).filter((name): name is Priority => name in LEVELS);

/** spires.priority */
export const SPIRE_PRIORITY: readonly Priority[] = [
  'defeat-hero',
  'defeat-minion',
  'damage-hero',
  'damage-minion',
  'any',
];

/** attack.priority */
export const ATTACK_PRIORITY: readonly Priority[] = [
  'gate',
  'defeat-hero',
  'defeat-spire',
  'defeat-minion',
  'defeat-landmark',
  'damage-hero',
  'damage-spire',
  'damage-minion',
  'damage-landmark',
  'any',
];
