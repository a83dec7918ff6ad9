import { cited } from '../../guards/abilities/passives.js';
import { battleAbilities } from '../../guards/battle/in-force.js';
import { isImmuneToStatuses, statusesOf } from '../../guards/battle/units.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import type { Status } from '../../model/battle/scenario.js';
import { withUnit } from '../../model/game.js';
import { joinTrack } from './track.js';

const HOLD = 'battle.status.hold';

function withoutStatus(unit: Unit, status: Status): Unit {
  return unit.kind === 'adventurer'
    ? { ...unit, track: unit.track.filter((die) => die !== status) }
    : { ...unit, statuses: unit.statuses.filter((other) => other !== status) };
}

/** status.hold: on an adventurer it is a die on the track, which goes to the tail when gained again. */
export function gainStatus(game: Battle, note: BattleNote, unit: Unit, status: Status, rule: string): Battle {
  // A scenario may have a die of this name, and then it has no such status.
  if (!battleAbilities.isStatus(game, status)) return game;
  const about = { unit: unit.id, status };
  const ban = battleAbilities.forbids(game, unit, 'status', { status });
  if (ban || isImmuneToStatuses(game, unit)) {
    const cause = ban ? ({ reason: 'forbidden', ...cited('battle', ban.ability) } as const) : { rule: HOLD };
    note({ type: 'status-resisted', ...cause, ...about });
    return game;
  }
  const clean = withoutStatus(unit, status);
  if (clean.kind === 'adventurer') return withUnit(game, joinTrack(clean, note, [status], rule));
  note({ type: 'status-gained', rule, ...about });
  return withUnit(game, { ...clean, statuses: [...clean.statuses, status].sort() });
}

/** Unless an ability takes it off, it is by the status's own rule. */
export function shedStatus(
  game: Battle,
  note: BattleNote,
  unit: Unit,
  status: Status,
  rule = battleAbilities.contentOf(game.scenario).statuses.get(status)?.rule ?? HOLD,
): Battle {
  if (!statusesOf(unit).includes(status)) return game;
  note({ type: 'status-shed', rule, unit: unit.id, status });
  return withUnit(game, withoutStatus(unit, status));
}
