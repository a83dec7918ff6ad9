import type { Game, GameInput, Scenario } from 'battlechart';
import { type Ability, abilitiesField, type Fields, newGame, unitOf } from 'battlechart/kit';

export const BANDS = ['sun', 'moon'] as const;
export type Band = (typeof BANDS)[number];

interface Sheet {
  readonly id: string;
  readonly band: Band;
  readonly at: string;
  readonly health: number;
  readonly move: number;
  readonly dice: number;
  readonly abilities: readonly Ability[];
}

export interface SkirmishScenario extends Scenario {
  readonly options: { readonly goal: number; readonly roundLimit: number };
  readonly relic: string;
  readonly units: readonly Sheet[];
}

export type Unit = Omit<Sheet, 'at'> & { readonly at: string | null; readonly hp: number };

export interface Skirmish extends Game<SkirmishScenario> {
  readonly units: readonly Unit[];
  readonly score: Readonly<Record<Band, number>>;
  /** Those activated in this round, the active one last. */
  readonly activated: readonly string[];
  readonly target: string;
}

export function schema(f: Fields) {
  const abilities = abilitiesField(f, {
    timings: ['activation', 'damaged'],
    effects: ['damage', 'heal'],
    recipients: ['self', 'attacker', 'opponents', 'side'],
    amounts: ['round'],
  });
  const stats = { health: f.whole(1), move: f.whole(0, 10), dice: f.whole(0, 20) };
  return f.section({
    ...f.header('skirmish'),
    options: f.section({ goal: f.whole(1).default(3), roundLimit: f.whole(1).default(20) }).prefault({}),
    relic: f.hex(),
    units: f.list(f.section({ id: f.name(), band: f.keyword(BANDS), at: f.hex(), ...stats, abilities })),
  });
}

export function setUp(input: GameInput): Skirmish {
  const game = newGame<SkirmishScenario>('skirmish', input);
  const units = game.scenario.units.map((sheet) => ({ ...sheet, hp: sheet.health }));
  return { ...game, units, score: { sun: 0, moon: 0 }, activated: [], target: '' };
}

export const active = (game: Skirmish): Unit => unitOf(game, game.activated.at(-1) ?? '');
export const standing = (game: Skirmish): Unit[] => game.units.filter(({ hp }) => hp > 0);
