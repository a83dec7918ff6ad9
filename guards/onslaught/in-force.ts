// The modifiers and restrictions of a wave, and the stats and blows that they bear on.

import type { Hit, HitKind } from '../../model/ability.js';
import { joined } from '../../model/copying.js';
import type { Term } from '../../model/entries.js';
import { LIMITS } from '../../model/limits.js';
import { most } from '../../model/lists.js';
import { countOf, TERRAIN_LETTERS } from '../../model/onslaught/scenario.js';
import { STOCK_STATUSES } from '../../model/onslaught/statuses.js';
import { STOCK_TALENT_DEFINITIONS } from '../../model/onslaught/talents.js';
import { ONSLAUGHT_WORDS } from '../../model/onslaught/vocabulary.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import { type Abilities, abilitiesFor } from '../abilities/index.js';
import { weighed } from '../watching.js';
import { apart, areOpponents, isActive, isFighter } from './figures.js';
import { waveLanguage } from './language.js';

const NONE: readonly string[] = [];

/** attack.gate */
const GATE_DAMAGE = 1;

/** With upgrades, and before modifiers. */
export const STATS = {
  health: ({ health }: Figure) => health,
  attack: ({ kind, attack, upgrades }: Figure) =>
    kind === 'gate' ? GATE_DAMAGE : attack + countOf(upgrades, 'attack'),
  range: ({ range, upgrades }: Figure) => range + countOf(upgrades, 'range'),
  move: ({ move }: Figure) => move,
};

export const waveAbilities: Abilities<Wave, Figure> = abilitiesFor<Wave, Figure>({
  id: 'onslaught',
  kinds: ['hero', 'minion', 'spire', 'gate', 'landmark'],
  grounds: TERRAIN_LETTERS,
  stats: STATS,
  stockSkills: STOCK_TALENT_DEFINITIONS,
  stockStatuses: STOCK_STATUSES,
  statusRule: (name) => `onslaught.status.${name}`,
  words: ONSLAUGHT_WORDS,
  skillsOf: ({ talents }) => talents,
  statusesOf: ({ statuses = NONE }) => statuses,
  isUnit: isFighter,
  isActive,
  oppose: areOpponents,
  distance: apart,
  // Nothing blocks sight in a wave.
  sees: () => true,
  ...waveLanguage(bestHit),
});

const { modified } = waveAbilities;

/** Its damage, or for a spire its dice. */
export function attackOf(game: Wave, figure: Figure): number {
  const attack = modified(game, figure, 'attack', STATS.attack(figure));
  return figure.kind === 'spire' ? Math.min(attack, LIMITS.dice) : attack;
}

export function rangeOf(game: Wave, figure: Figure): number {
  return modified(game, figure, 'range', STATS.range(figure));
}

/** What a blow deals, once every modifier has had its say. Each that changes it is added to `terms`. */
export function damageOf(
  game: Wave,
  dealer: Figure | undefined,
  target: Figure,
  hit: Omit<Hit, 'amount'>,
  terms?: Term[],
): number {
  function stage(what: string, amount: number, unit?: Figure, other?: Figure): number {
    if (!unit || waveAbilities.all(game, 'modify', what).length === 0) return amount;
    const steps: Term[] = [];
    const result = modified(
      game,
      unit,
      what,
      amount,
      { other, hit: joined(hit, { amount }) },
      terms && steps,
    );
    // Armour takes no part in a blow of 0.
    if (result !== amount) for (const step of steps) terms?.push(step);
    return result;
  }
  const dealt = stage('damage-dealt', hit.rolled, dealer, target);
  return stage('final-damage', stage('damage-taken', dealt, target, dealer), dealer, target);
}

function kindOfBlow({ strike, acting }: Wave, dealer: Figure, target: Figure): HitKind {
  if (dealer.kind === 'spire') return 'shot';
  return strike?.target === dealer.id && acting === target.id ? 'retaliation' : 'attack';
}

function mostDealt(game: Wave, dealer: Figure, target: Figure, more: number): number {
  const [attack, kind] = [attackOf(game, dealer), kindOfBlow(game, dealer, target)];
  if (kind !== 'shot') return damageOf(game, dealer, target, { kind, rolled: Math.max(0, attack + more) });
  const best = most(game.scenario.spireDie);
  const rolled = Math.max(0, attack * best + more);
  return damageOf(game, dealer, target, { kind, rolled, faces: Array(attack).fill(best) });
}

/** The most that it can deal to the target, with so much added: for a spire, on its best roll. */
export function bestHit(game: Wave, dealer: Figure, target: Figure, more = 0): number {
  return weighed('how-much', mostDealt, game, dealer, target, more);
}
