import { abilityQuestions, arrivalHexes } from '../../guards/battle/abilities.js';
import { dealsTrueDamage } from '../../guards/battle/damage.js';
import { enemiesOnMap, isImmuneToStatuses } from '../../guards/battle/units.js';
import {
  type AbilityRules,
  type Effect,
  type Kit,
  type Trigger,
  type Use,
  usageKey,
} from '../../model/ability.js';
import type { Adventurer, Battle, Unit } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { LIGHT_FATIGUE, OVERFATIGUE, type Status } from '../../model/battle/scenario.js';
import { unitOf, withUnit } from '../../model/game.js';
import { limitOf } from '../../model/table/options.js';
import { heal, toEach } from '../units.js';
import { gainTenacity } from './adventurer-dice.js';
import { bringIn } from './arrivals.js';
import { hurt } from './damage.js';
import { lowerCounter, shiftCounter } from './round.js';
import { gainFatigue, gainStatus, recoverDice } from './track.js';

/** Only adventurers have a track and tenacity. */
function toEachAdventurer(
  change: (game: Battle, note: BattleNote, unit: Adventurer, use: Use) => Battle,
): Effect<Battle> {
  return toEach((game: Battle, note: BattleNote, unit, use) =>
    unit.kind === 'adventurer' ? change(game, note, unit, use) : game,
  );
}

function healOrSayNot(game: Battle, note: BattleNote, unit: Unit, use: Use): Battle {
  const healed = heal(game, note, unit, use);
  if (healed === game) note({ type: 'unhealed', rule: use.rule, unit: unit.id, hp: unit.hp });
  return healed;
}

function damage(isTrue: boolean): Effect<Battle> {
  return toEach((game: Battle, note: BattleNote, unit, { amount, rule, owner }) =>
    hurt(game, note, unit, {
      amount,
      rule,
      by: owner,
      isTrue: isTrue || dealsTrueDamage(unitOf(game, owner)),
    }),
  );
}

function status(name: Status): Effect<Battle> {
  return toEach((game: Battle, note: BattleNote, unit, { rule }) => {
    if (!isImmuneToStatuses(game, unit)) return withUnit(game, gainStatus(unit, note, name, rule));
    note({ type: 'status-resisted', rule: 'battle.status.hold', unit: unit.id, status: name });
    return game;
  });
}

function fatigue(die: string): Effect<Battle> {
  return toEachAdventurer((game, note, unit, { amount, rule }) =>
    withUnit(game, gainFatigue(unit, note, die, amount, rule)),
  );
}

/** The skills are those that an enemy who is brought in may have. */
export function stockEffects(skills: Kit<Battle>['skills']): Kit<Battle>['effects'] {
  const arrival: Effect<Battle> = {
    places: arrivalHexes,
    apply: (game, note: BattleNote, use) => bringIn(game, note, use, skills),
  };
  return {
    damage: damage(false),
    'true-damage': damage(true),
    heal: toEach(healOrSayNot),
    bane: status('bane'),
    daze: status('daze'),
    maim: status('maim'),
    'light-fatigue': fatigue(LIGHT_FATIGUE),
    overfatigue: fatigue(OVERFATIGUE),
    'recover-dice': toEachAdventurer((game, note, unit, { amount, rule }) =>
      recoverDice(game, note, unit, amount, rule),
    ),
    'gain-tenacity': toEachAdventurer((game, note, unit, { amount, rule }) =>
      withUnit(game, gainTenacity(unit, note, amount, rule)),
    ),
    'lower-counter': { apply: (game, note: BattleNote, { amount }) => lowerCounter(game, note, amount) },
    'raise-counter': {
      apply: (game, note: BattleNote, { amount, rule }) => shiftCounter(game, note, amount, rule),
    },
    'bring-in': arrival,
    replace: { ...arrival, applies: (game) => enemiesOnMap(game).length > 0 },
  };
}

function payTenacity(game: Battle, note: BattleNote, { owner, ability: { cost } }: Trigger): Battle {
  const unit = unitOf(game, owner);
  if (!cost || unit.kind !== 'adventurer') return game;
  const tenacity = unit.tenacity - cost;
  note({ type: 'tenacity-spent', rule: 'battle.turn.ability', unit: owner, amount: cost, tenacity });
  return withUnit(game, { ...unit, tenacity });
}

/** table.limits: so that the journal can say what kept a turn going. */
function watchLongTurn(game: Battle, trigger: Trigger): Battle {
  const { turn, scenario } = game;
  if (!turn || 2 * turn.engages < limitOf(scenario, 'turnLimit')) return game;
  return { ...game, turn: { ...turn, feeding: [...new Set(turn.feeding).add(usageKey(trigger))] } };
}

export function abilityRules(effects: Kit<Battle>['effects']): AbilityRules<Battle> {
  return {
    ...abilityQuestions,
    effects,
    pay: (game, note: BattleNote, trigger) => payTenacity(watchLongTurn(game, trigger), note, trigger),
  };
}
