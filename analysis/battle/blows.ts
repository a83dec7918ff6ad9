// How much a blow takes.
import { belongsToTable, type Hit } from '../../model/ability.js';
import type { Battle, Unit } from '../../model/battle/battle.js';
import { COMBAT_DIE, diceOf } from '../../model/battle/scenario.js';
import type { Face } from '../../model/dice.js';
import { unitOf } from '../../model/game.js';
import { LIMITS } from '../../model/limits.js';
import type { Expect, Moment } from '../property.js';
import { listOf } from '../reading.js';
import type { Check } from '../running/judge.js';
import { type BattleMoment, isOfType, momentsOf, ofType } from './journal.js';
import { comesFirst, turnsOf } from './rounds.js';
import { blowOn, dealsTrue, evaluator, is, modified, scopeOf } from './written.js';

type Roll = BattleMoment<'rolled' | 'rerolled'>;
type Landed = BattleMoment<'damaged' | 'unharmed'>;

export const isEngageRoll = (moment: Moment<Battle>): moment is Roll =>
  isOfType(moment, 'rolled', 'rerolled') && moment.entry.state.endsWith('.engage.rolling');

/** The faces of an engage's roll. One with an effect and a number counts as that number. */
export function facesOf({ entry: { dice, faces }, before: { scenario, engage } }: Roll): Face[] {
  return faces.map((face, index) => {
    const sheet = engage?.form ? diceOf(scenario).find(({ id }) => id === dice[index]) : undefined;
    const written = sheet?.faces.find((one) => typeof one === 'object' && one.name === face);
    return (typeof written === 'object' ? written.value : undefined) ?? face;
  });
}

const total = (faces: readonly Face[]): number =>
  faces.reduce<number>((sum, face) => sum + (typeof face === 'number' ? face : 0), 0);

/** The roll as a blow, once its combat dice have had their modifiers. */
function hitOf(roll: Roll): Hit {
  const { after: state, entry } = roll;
  const [roller, form, faces] = [unitOf(state, entry.unit), state.engage?.form, facesOf(roll)];
  const base = total(faces.filter((_, index) => !form || entry.dice[index] === COMBAT_DIE.id));
  const hit: Hit = { kind: 'attack', amount: 0, rolled: total(faces), faces, ...(form && { form }) };
  const about = { hit: { ...hit, amount: base, isTrue: dealsTrue(state, roller, hit) } };
  return { ...hit, amount: hit.rolled - base + modified(state, roller, 'combat-dice', base, about) };
}

/** The blow takes what it should, and its sum names the modifiers that changed it, in their order. */
export function expectBlow(blow: Landed, due: ReturnType<typeof blowOn>, expect: Expect): void {
  const { entry, after } = blow;
  const taken = entry.type === 'damaged' ? entry.amount : 0;
  const left = unitOf(after, entry.unit).hp;
  expect(
    taken === due.amount && left === due.hpLeft,
    `${entry.unit} should take ${due.amount} and keep ${due.hpLeft} HP, but takes ${taken} and keeps ${left}`,
    blow,
  );
  const isOfBlow = (name: string): boolean => !due.guards.includes(name);
  const told = listOf(
    (entry.sum ?? []).flatMap(({ ability, isStat }) => (isStat ? [] : ability)).filter(isOfBlow),
  );
  const changers = listOf(due.changers.filter(isOfBlow));
  expect(told === changers, `the sum of the blow on ${entry.unit} names ${told}, and not ${changers}`, blow);
}

/** The blow of an effect, if the state says how much it began with. */
function effectBlow({ before: state, entry }: Landed): { hit: Hit; dealer?: Unit } | undefined {
  const { firing } = state;
  if (!firing) return undefined;
  const { ability } = firing;
  const { effect, amount: written = 1, as: kind = 'effect' } = ability;
  const faces = state.roll?.shown.map(({ face }) => face);
  if (effect !== 'damage' && effect !== 'true-damage') return undefined;
  const scope = { ...scopeOf(state, firing), it: unitOf(state, entry.unit) };
  const formula = written === 'adventurers' ? 'partySize' : written;
  const amount =
    faces || typeof formula === 'object'
      ? total(faces ?? [])
      : Math.max(0, Math.min(evaluator.number(formula, scope), LIMITS.stat));
  const dealer = belongsToTable(ability) ? undefined : scope.self;
  const form = dealer && dealer.id === state.turn?.unit ? (state.engage?.form ?? undefined) : undefined;
  return { hit: { kind, amount, rolled: amount, faces, form, isTrue: effect === 'true-damage' }, dealer };
}

export const blowProperties: readonly Check<Battle>[] = [
  {
    name: 'a-roll-deals-its-total',
    rules: [
      'battle.enemy.roll',
      'battle.engage.resolve',
      'battle.damage.defence',
      'battle.damage.sum',
      'battle.damage.bonus',
      'battle.skill.arcane',
    ],
    claim:
      'Each target of an engage takes the total of the roll, less what it prevents and its Defence, with each modifier in its place.',
    check(game, expect) {
      for (const { unit, moments } of turnsOf(game)) {
        for (const attack of ofType(moments, 'attacked')) {
          const { target } = attack.entry;
          const later = moments.filter(({ line }) => line > attack.line);
          const blow = ofType(later, 'damaged', 'unharmed').find(({ entry }) => entry.unit === target);
          const between = later.filter(({ line }) => line < (blow?.line ?? 0));
          const roll = between.findLast(isEngageRoll);
          expect(blow !== undefined, `${target} is targeted, but never struck`, attack);
          if (!blow || !roll) continue;
          const prevented = ofType(between, 'prevented').filter(({ entry }) => entry.unit === target);
          const { before: state } = blow;
          const less = total(prevented.map(({ entry }) => entry.amount));
          expectBlow(
            blow,
            blowOn(state, unitOf(state, target), hitOf(roll), unitOf(state, unit.id), less),
            expect,
          );
        }
      }
    },
  },
  {
    name: 'effects-deal-their-amount',
    rules: ['battle.damage.sum', 'battle.damage.defence', 'battle.damage.bonus'],
    claim:
      'The first unit that an effect damages takes its amount, with Defence and each modifier in its place.',
    check(game, expect) {
      for (const blow of momentsOf(game, 'damaged', 'unharmed')) {
        const given = comesFirst(game, blow) && effectBlow(blow);
        const { before, entry } = blow;
        if (given)
          expectBlow(blow, blowOn(before, unitOf(before, entry.unit), given.hit, given.dealer), expect);
      }
    },
  },
  {
    name: 'the-aggressive-reroll-misses',
    rules: ['battle.skill.aggressive'],
    claim:
      'An engage is rolled once more exactly when it shows a face that the unit may reroll, such as a 0 of the aggressive.',
    check(game, expect) {
      const rolls = game.moments().filter(isEngageRoll);
      for (const [index, roll] of rolls.entries()) {
        const { entry, after } = roll;
        const unit = unitOf(after, entry.unit);
        const isDue =
          entry.type === 'rolled' &&
          facesOf(roll).some((face) => is(after, unit, 'allow', 'reroll', { face }));
        const isRerolled = rolls[index + 1]?.entry.type === 'rerolled';
        if (isDue || isRerolled)
          expect(
            isDue === isRerolled,
            `${unit.id} ${isDue ? 'does not reroll' : 'rerolls'} ${listOf(entry.faces)}`,
            roll,
          );
      }
    },
  },
];
