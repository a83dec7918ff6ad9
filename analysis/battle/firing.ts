// When an ability must fire, when it must not, and what it costs.
import { TABLE, type Trigger } from '../../model/ability.js';
import type { Battle } from '../../model/battle/battle.js';
import { BATTLE_WORDS } from '../../model/battle/vocabulary.js';
import { fatesOf, setOffBy } from '../causes.js';
import { stepsOf } from '../chart-steps.js';
import { listOf, sameItems } from '../reading.js';
import type { Check } from '../running/judge.js';
import { ofType } from './journal.js';
import { turnsOf } from './rounds.js';
import { timingsOf } from './timings.js';
import { abilitiesAt, evaluator, is, scopeOf } from './written.js';

/** They need nothing but someone to affect. */
const PLAIN_EFFECTS = [
  ...['damage', 'true-damage', 'heal', 'gain-hp', 'bonus-hp', 'gain-status', 'shed-status', 'defeat'],
  ...['raise-stat', 'lower-stat', 'set-stat', 'extra-attack', 'extra-move', 'extra-turn'],
];

const nameOf = ({ owner, ability }: Pick<Trigger, 'owner' | 'ability'>): string =>
  `${ability.name} of ${owner || 'the table'}`;

/** What certainly keeps it from firing. */
function hindranceTo(state: Battle, trigger: Trigger): string | undefined {
  const { when, evenIfDefeated, ofSkill, cost = 0, pay, if: condition = 'true' } = trigger.ability;
  const scope = scopeOf(state, trigger);
  const { self } = scope;
  if (!evaluator.holds(condition, scope)) return `this does not hold: ${condition}`;
  if (!self) return undefined;
  if (!self.at && (pay || (when !== 'defeated' && !evenIfDefeated))) return 'its owner is off the map';
  if (ofSkill !== undefined && is(state, self, 'forbid', 'skills')) return 'its owner may use no skill';
  if (self.kind === 'adventurer' && self.tenacity < cost) return 'its owner has too little tenacity';
  return pay && self.hp <= evaluator.number(pay.hp ?? 0, scope) ? 'its owner has too few HP' : undefined;
}

/** Nothing but `hindranceTo` could keep it from firing. */
function isPlain(state: Battle, trigger: Trigger): boolean {
  const { effect, to = 'self', range, hexes, uses, oncePerTurn, pay, ofStatus, when } = trigger.ability;
  const isLimited = uses !== undefined || oncePerTurn || when === 'action' || pay?.move || pay?.attack;
  if (isLimited || range !== undefined || hexes || ofStatus || !PLAIN_EFFECTS.includes(effect)) return false;
  return evaluator
    .group(to)
    .list(scopeOf(state, trigger))
    .some(({ at }) => at !== null);
}

export const firingProperties: readonly Check<Battle>[] = [
  {
    name: 'abilities-fire-only-if-they-may',
    rules: ['battle.ability', 'battle.ability.price'],
    claim: 'An ability fires only while its "if" holds, its owner can use it, and its price can be paid.',
    check(game, expect) {
      for (const { trigger, step } of fatesOf(game).filter(({ isTaken }) => isTaken)) {
        const hindrance = hindranceTo(step.before, trigger);
        expect(!hindrance, `${nameOf(trigger)} fires, though ${hindrance}`, step);
      }
    },
  },
  {
    name: 'what-is-due-fires',
    rules: ['battle.ability', 'battle.move.timings', 'table.flow'],
    claim:
      'Each timing of a round or a turn sets off just the abilities and house rules that have it, and none is dropped while it could fire.',
    check(game, expect) {
      for (const { when, step, state, units } of timingsOf(game)) {
        const ofTable = Object.hasOwn(BATTLE_WORDS.unitTimings, when) ? [] : (game.scenario.houseRules ?? []);
        const due = [
          ...ofTable
            .filter((one) => one.when === when && !one.for)
            .map((ability) => ({ owner: TABLE, ability })),
          ...units.flatMap((unit) =>
            abilitiesAt(state, unit, when)
              .filter(({ hexes }) => hexes?.includes(unit.at ?? '') !== false)
              .map((ability) => ({ owner: unit.id, ability })),
          ),
        ].map(nameOf);
        const setOff = setOffBy(step)
          .filter(({ ability }) => ability.when === when)
          .map(nameOf);
        if (due.length + setOff.length > 0)
          expect(sameItems(due, setOff), `${when} sets off ${listOf(setOff)}, and not ${listOf(due)}`, step);
      }
      for (const { trigger, step, isTaken } of fatesOf(game)) {
        if (isTaken || !isPlain(step.before, trigger)) continue;
        expect(
          hindranceTo(step.before, trigger) !== undefined,
          `${nameOf(trigger)} is due, but is dropped`,
          step,
        );
      }
    },
  },
  {
    name: 'prices-are-paid',
    rules: ['battle.ability.price', 'battle.turn.ability'],
    claim:
      'An ability takes its tenacity, its HP or its owner’s life as it fires, and a companion or an enemy goes without a move that it has given up.',
    check(game, expect) {
      for (const step of stepsOf(game)) {
        const { before, moments } = step;
        const { firing } = before;
        if (!firing || ofType(moments, 'ability-used').length === 0) continue;
        const { cost = 0, pay = {} } = firing.ability;
        const scope = scopeOf(before, firing);
        const hp = evaluator.number(pay.hp ?? 0, scope);
        const due = [
          cost > 0 && scope.self?.kind === 'adventurer' && `${cost} tenacity`,
          hp > 0 && `${hp} HP`,
          pay.move && 'move',
          pay.attack && 'attack',
          pay.life && 'life',
        ].filter(Boolean);
        const paid = ofType(moments, 'tenacity-spent', 'hp-paid', 'gave-up', 'defeated').flatMap(
          ({ entry }) => {
            if (entry.unit !== firing.owner) return [];
            if (entry.type === 'defeated') return pay.life ? 'life' : [];
            return entry.type === 'gave-up'
              ? entry.reason
              : `${entry.amount} ${entry.type === 'hp-paid' ? 'HP' : 'tenacity'}`;
          },
        );
        if (due.length + paid.length > 0)
          expect(
            sameItems(due, paid),
            `${nameOf(firing)} costs ${listOf(due)}, but takes ${listOf(paid)}`,
            moments.at(-1),
          );
      }
      for (const { unit, steps, moments } of turnsOf(game)) {
        const given = ofType(moments, 'gave-up').find(({ entry }) => entry.reason === 'move');
        if (!given || unit.kind === 'adventurer' || steps.some(({ after }) => after.turn?.extras)) continue;
        const move = ofType(moments, 'moved').find(({ line }) => line > given.line);
        expect(!move, `${unit.id} makes the move that it gave up`, move);
      }
    },
  },
];
