// Gives a generated wave rules of its own, and its figures the traits that go with them.
import type { EffectSpec } from '../../model/ability.js';
import type { Written } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import { STOCK_STATUSES } from '../../model/onslaught/statuses.js';
import { STOCK_TALENT_DEFINITIONS } from '../../model/onslaught/talents.js';
import { ONSLAUGHT_WORDS } from '../../model/onslaught/vocabulary.js';
import { createBoard } from '../../pathing/index.js';
import { WAVE_AIMS } from '../../scenario/onslaught/aims.js';
import type { Holder } from '../arbitraries/own-abilities.js';
import { ownRulesOf, type Setting } from '../arbitraries/own-rules.js';
import type { RuleSketch } from '../arbitraries/rule-sketches.js';
import { wordAt } from '../movement/geometry.js';
import { language } from './in-force.js';

interface Sheet {
  readonly id: string;
  readonly talents?: readonly string[];
  readonly abilities: readonly Written[];
}

interface Draft {
  readonly map: string;
  readonly factions: readonly {
    readonly id: string;
    readonly team?: string;
    readonly units: readonly (Sheet & { readonly kind: string; readonly group?: readonly Sheet[] })[];
    readonly spires?: readonly Sheet[];
  }[];
  readonly landmarks: readonly Sheet[];
}

const MOVING = ['before-move', 'after-move', 'entering', 'displacing'];

/** The timings that never come for a kind of figure. */
const NEVER = {
  spire: [...MOVING, 'after-attack', 'before-retaliating', 'retaliated'],
  landmark: [
    ...MOVING,
    'start-of-turn',
    'end-of-turn',
    'before-attacks',
    'targeting',
    'attacking',
    'after-attack',
    'fired',
  ],
};

const talentsFor = (kind: string): string[] =>
  Object.entries(STOCK_TALENT_DEFINITIONS).flatMap(([name, { only, takes }]) =>
    only?.includes(kind) === false ? [] : [takes ? `${name} 2` : name],
  );

function effectsOf({ kind = 'hero' }: Holder, hasOwner: boolean): EffectSpec[] {
  const onOwner = own(NEVER, kind) ? ['upgrade'] : ['upgrade', 'teleport'];
  return [
    { effect: 'damage', to: 'gates' },
    { effect: 'damage', to: 'spires', as: 'shot' },
    { effect: 'remove-upgrade', from: 'top' },
    { effect: 'remove-upgrade', which: 'attack', to: 'spires + heroes' },
    ...(hasOwner ? onOwner.map((effect) => ({ effect, to: 'self' })) : []),
  ];
}

function settingOf({ map, factions, landmarks }: Draft): Setting {
  const board = createBoard(map);
  const figures = [...factions.flatMap(({ units, spires = [] }) => [...units, ...spires]), ...landmarks];
  return {
    language,
    aims: WAVE_AIMS,
    words: ONSLAUGHT_WORDS,
    units: [...figures.map(({ id }) => id), ...factions.map(({ id }) => `${id}.gate`)],
    hexes: board.hexes,
    grounds: [...new Set(board.hexes.map((hex) => wordAt(board, hex)))],
    stats: ['attack', 'move', 'range', 'health'],
    statuses: Object.keys(STOCK_STATUSES),
    prices: [{ hp: 1 }, { move: true }, { attack: true }, { retaliation: true }, { life: true }],
    phases: ['movement', 'attack', 'spires', 'exploration'],
    results: factions.map(({ id, team = id }) => ({ winner: team })),
    effects: effectsOf,
    comesTo: (when, kind) => !(own(NEVER, kind) ?? ['fired']).includes(when),
    skillsFor: talentsFor,
  };
}

export function withOwnRules(draft: Draft, sketch: RuleSketch): object {
  const hasUnits = draft.factions.some(({ units }) => units.length > 0);
  const { keys, skills, traitsOf } = ownRulesOf(
    hasUnits ? sketch : { ...sketch, traits: [] },
    settingOf(draft),
  );
  const kinds = [
    ...draft.factions.flatMap(({ units }) => units.map(({ id, kind }) => ({ id, kind }))),
    ...draft.factions.flatMap(({ spires = [] }) => spires.map(({ id }) => ({ id, kind: 'spire' }))),
    ...draft.landmarks.map(({ id }) => ({ id, kind: 'landmark' })),
  ];
  function gifted<S extends Sheet>(sheet: S): S {
    const index = kinds.findIndex(({ id }) => id === sheet.id);
    const { kind = 'minion' } = kinds[index] ?? {};
    // They go round, so that spires and landmarks have some too.
    const { skills: drawn, abilities, ...traits } = traitsOf(index % Math.max(1, sketch.traits.length), kind);
    // A talent that would do nothing for its figure is refused.
    const hasItsMoment = ({ when = '' }: Written): boolean => !(own(NEVER, kind) ?? ['fired']).includes(when);
    const fitting = drawn.filter((name) => own(skills ?? {}, name)?.abilities?.every(hasItsMoment) ?? true);
    const talents = [...new Set([...(sheet.talents ?? []), ...fitting])];
    return { ...sheet, ...traits, talents, abilities: [...sheet.abilities, ...abilities] };
  }
  const definitions = { ...STOCK_TALENT_DEFINITIONS, ...skills };
  const walksAlone = ({ talents = [], abilities }: Sheet): boolean =>
    [...abilities, ...talents.flatMap((name) => own(definitions, name)?.abilities ?? [])].some(
      ({ forbid }) => forbid === 'grouping',
    );
  return {
    ...draft,
    ...keys,
    talents: skills,
    factions: draft.factions.map((faction) => ({
      ...faction,
      units: faction.units
        .map(gifted)
        .map((unit) => (walksAlone(unit) ? { ...unit, group: undefined } : unit)),
      spires: faction.spires?.map(gifted),
    })),
    landmarks: draft.landmarks.map(gifted),
  };
}
