import { battleAbilities } from '../../guards/battle/in-force.js';
import type { Ability, Cause } from '../../model/ability.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { unitOf } from '../../model/game.js';
import { abilityActions } from '../abilities.js';
import { shedStatus } from './statuses.js';

const { abilitiesAt, statusesShed } = battleAbilities;

export const { setOff, setOffEntering, statShown, forgetTurn, afterLoss, statEffects } =
  abilityActions(battleAbilities);

const readers = new WeakMap<Ability, boolean>();

/** A blow is kept only for an ability that reads it. Otherwise it would make equal positions differ. */
export function readsHit(ability: Ability): boolean {
  const reads = readers.get(ability) ?? /\b(hit|showing)\b/i.test(JSON.stringify(ability));
  readers.set(ability, reads);
  return reads;
}

export function shedAt(game: Battle, note: BattleNote, when: string, unit: Unit, cause?: Cause): Battle {
  return statusesShed(game, unit, when, cause).reduce(
    (next, status) => shedStatus(next, note, unitOf(next, unit.id), status),
    game,
  );
}

/** A timing comes for one unit: it sheds the statuses that end then, and its abilities are set off. */
export function occur(game: Battle, note: BattleNote, when: string, unit: Unit, cause: Cause = {}): Battle {
  const due = abilitiesAt(game, unit, when);
  if (due.length === 0) return shedAt(game, note, when, unit, cause);
  const { hit: _, ...plain } = cause;
  const queued = setOff(game, when, [unit], due.some(readsHit) ? cause : plain);
  return shedAt(queued, note, when, unit, cause);
}
