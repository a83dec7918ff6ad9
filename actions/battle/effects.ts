import { cited } from '../../guards/abilities/passives.js';
import { abilityQuestions } from '../../guards/battle/abilities.js';
import { battleAbilities } from '../../guards/battle/in-force.js';
import { arrivalHexes } from '../../guards/battle/places.js';
import { enemiesOnMap, findUnit, formInUse } from '../../guards/battle/units.js';
import { type AbilityRules, belongsToTable, type Effect, type Kit, type Use } from '../../model/ability.js';
import type { Adventurer, Battle, Unit } from '../../model/battle/battle.js';
import type { BattleNote } from '../../model/battle/entries.js';
import { LIGHT_FATIGUE, OVERFATIGUE, type Status } from '../../model/battle/scenario.js';
import { STOCK_STATUSES } from '../../model/battle/statuses.js';
import { withUnit } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import { onlyRoll } from '../dice.js';
import { stopping } from '../routes.js';
import { heal, toEach } from '../units.js';
import { gainTenacity } from './adventurer-dice.js';
import { bringIn, revive } from './arrivals.js';
import { defeat, hurt } from './damage.js';
import { grant, grantTurn } from './extras.js';
import { moveDice } from './moving-dice.js';
import { payFor } from './prices.js';
import { shove, teleport } from './relocating.js';
import { lowerCounter, shiftCounter } from './round.js';
import { gainStatus, shedStatus } from './statuses.js';
import { statEffects } from './timings.js';
import { gainFatigue, recoverDice } from './track.js';

/** Only adventurers have a track and tenacity. */
function toEachAdventurer(
  change: (game: Battle, note: BattleNote, unit: Adventurer, use: Use) => Battle,
): Effect<Battle> {
  return toEach((game: Battle, note: BattleNote, unit, use) =>
    unit.kind === 'adventurer' ? change(game, note, unit, use) : game,
  );
}

function healOrSayNot(game: Battle, note: BattleNote, unit: Unit, use: Use): Battle {
  const ban = battleAbilities.forbids(game, unit, 'healing');
  const healed = ban ? game : heal(game, note, unit, use, battleAbilities.stat(game, unit, 'health'));
  if (healed === game)
    note({
      type: 'unhealed',
      rule: use.rule,
      ...(ban && cited('battle', ban.ability)),
      unit: unit.id,
      hp: unit.hp,
    });
  return healed;
}

function gainHp(game: Battle, note: BattleNote, unit: Unit, { amount, rule }: Use): Battle {
  const hp = Math.min(unit.hp + amount, LIMITS.stat);
  if (hp <= unit.hp) return game;
  note({ type: 'hp-gained', rule, unit: unit.id, amount: hp - unit.hp, hp });
  return withUnit(game, { ...unit, hp });
}

function gainBonusHp(game: Battle, note: BattleNote, unit: Adventurer, { amount, rule }: Use): Battle {
  const has = unit.bonusHp ?? 0;
  const bonusHp = Math.min(has + amount, LIMITS.stat);
  if (bonusHp <= has) return game;
  note({ type: 'bonus-gained', rule, unit: unit.id, amount: bonusHp - has, bonusHp });
  return withUnit(game, { ...unit, bonusHp });
}

function loseTenacity(game: Battle, note: BattleNote, unit: Adventurer, { amount, rule }: Use): Battle {
  const tenacity = Math.max(0, unit.tenacity - amount);
  if (tenacity === unit.tenacity) return game;
  note({ type: 'tenacity-lost', rule, unit: unit.id, amount: unit.tenacity - tenacity, tenacity });
  return withUnit(game, { ...unit, tenacity });
}

function dealerOf(game: Battle, { owner, ability }: Use): Unit | undefined {
  return belongsToTable(ability) ? undefined : findUnit(game, owner);
}

function damage(isTrue: boolean): Effect<Battle> {
  return toEach((game: Battle, note: BattleNote, unit, use) => {
    const { amount, rule, faces, ability } = use;
    const dealer = dealerOf(game, use);
    const form = dealer && formInUse(game, dealer);
    const hit = {
      kind: ability.as ?? 'effect',
      amount,
      rolled: amount,
      ...(form && { form }),
      ...(faces && { faces }),
      ...(isTrue && { isTrue }),
    };
    return hurt(game, note, unit, { hit, dealer }, rule);
  });
}

/** Without a name, it is the ability's `status`. */
function status(change: typeof gainStatus, name?: Status): Effect<Battle> {
  return toEach((game: Battle, note: BattleNote, unit, { rule, ability }) =>
    change(game, note, unit, name ?? ability.status ?? '', rule),
  );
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
    apply: (game, note: BattleNote, use) => bringIn(game, note, use, use.knownSkills ?? skills),
  };
  return {
    damage: damage(false),
    'true-damage': damage(true),
    heal: toEach(healOrSayNot),
    ...Object.fromEntries(Object.keys(STOCK_STATUSES).map((name) => [name, status(gainStatus, name)])),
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
    'gain-status': status(gainStatus),
    'shed-status': status(shedStatus),
    ...statEffects,
    'gain-hp': toEach(gainHp),
    'bonus-hp': toEachAdventurer(gainBonusHp),
    'lose-tenacity': toEachAdventurer(loseTenacity),
    'move-dice': moveDice,
    defeat: toEach((game: Battle, note: BattleNote, unit, use) =>
      defeat(game, note, unit, dealerOf(game, use)),
    ),
    revive,
    push: shove(1),
    pull: shove(-1),
    teleport,
    'extra-attack': grant('extraAttacks'),
    'extra-move': grant('extraMoves'),
    'extra-turn': grantTurn,
    stop: stopping(abilityQuestions),
    roll: onlyRoll,
  };
}

export function abilityRules(effects: Kit<Battle>['effects']): AbilityRules<Battle> {
  return { ...abilityQuestions, effects, pay: payFor };
}
