// Lays drawn rules of its own over a generated battle.
import type { EffectSpec } from '../../model/ability.js';
import { STOCK_SKILL_DEFINITIONS } from '../../model/battle/skills.js';
import { STOCK_STATUSES } from '../../model/battle/statuses.js';
import { BATTLE_WORDS } from '../../model/battle/vocabulary.js';
import type { Board } from '../../pathing/index.js';
import { BATTLE_AIMS } from '../../scenario/battle/aims.js';
import { type OwnRules, ownRulesOf } from '../arbitraries/own-rules.js';
import type { RuleSketch } from '../arbitraries/rule-sketches.js';
import { wordAt } from '../movement/geometry.js';
import { language, stats } from './written.js';

function skillsFor(kind: string, reserve: string | undefined): string[] {
  return Object.entries(STOCK_SKILL_DEFINITIONS).flatMap(([name, { takes, only }]) => {
    if (only?.includes(kind) === false || (takes === 'unit' && !reserve)) return [];
    return takes ? `${name} ${takes === 'unit' ? reserve : 1}` : name;
  });
}

function effectsWith(reserve: string | undefined, at: string | undefined, hasOwner: boolean): EffectSpec[] {
  return [
    ...['bonus-hp', 'bonus-hp', 'lose-tenacity', 'extra-turn'].map((effect) => ({ effect })),
    { effect: 'teleport', at: hasOwner ? undefined : at },
    { effect: 'revive', to: 'fallen' },
    { effect: 'move-dice', from: 'ready', into: 'lost' },
    { effect: 'move-dice', from: 'track', into: 'ready' },
    { effect: 'move-dice', from: 'slots', into: 'track', which: 'combat' },
    ...(reserve ? [{ effect: 'bring-in', unit: reserve, at }] : []),
  ];
}

export function battleRulesOf(
  sketch: RuleSketch,
  board: Board,
  units: readonly string[],
  reserve?: string,
): OwnRules {
  return ownRulesOf(sketch, {
    language,
    stats,
    units,
    hexes: board.hexes,
    grounds: [...new Set(board.hexes.map((hex) => wordAt(board, hex)))],
    aims: BATTLE_AIMS,
    words: BATTLE_WORDS,
    statuses: Object.keys(STOCK_STATUSES),
    phases: ['adventurers', 'enemies', 'companions', 'turns', 'turns'],
    prices: [{ hp: 1 }, { hp: 'self.hp / 2' }, { life: true }, { move: true }, { attack: true }],
    results: [{ outcome: 'victory' }, { outcome: 'defeat' }],
    effects: (_, hasOwner) => effectsWith(reserve, board.hexes.at(-1), hasOwner),
    comesTo: (when, kind) => when !== 'action' || kind === 'adventurer',
    skillsFor: (kind) => skillsFor(kind, reserve),
  });
}
