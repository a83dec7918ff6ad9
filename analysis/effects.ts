// What the ability mechanism must do in any rule set that uses it.

import { type Ability, type Bearer, TABLE, type Trigger } from '../model/ability.js';
import type { Game } from '../model/game.js';
import { fatesOf } from './causes.js';
import { momentsOf, ofType } from './journal-reader.js';
import type { Expect, Moment } from './property.js';
import { between, firstFrom, oncePerGame } from './reading.js';
import type { Check } from './running/judge.js';

/** The trigger that an `ability-used` entry is about. */
export function triggerOf({ entry, before }: Moment): Trigger | undefined {
  return (
    before.firing ??
    before.pending.findLast(({ owner, ability }) => owner === entry.unit && ability.name === entry.ability)
  );
}

const offersIn = oncePerGame((moments: readonly Moment[]) => {
  const times = new Map<string, number>();
  for (const { entry } of ofType(moments, 'ability-used', 'ability-declined')) {
    const key = `${entry.unit}\n${entry.ability}`;
    times.set(key, (times.get(key) ?? 0) + 1);
  }
  return times;
});

/** How often an ability was used or declined. */
export function timesOffered(moments: readonly Moment[], owner: Bearer, { name }: Ability): number {
  return offersIn(moments).get(`${owner.id}\n${name}`) ?? 0;
}

export interface SureAbilities {
  /** Nothing but its owner's defeat can keep it from firing, as long as it has these recipients. */
  isSure(ability: Ability, ...recipients: string[]): boolean;
  /** Each sure ability of these bearers with this timing resolves once among the moments. */
  expectEachOnce(moments: readonly Moment[], bearers: readonly Bearer[], when: string, expect: Expect): void;
}

/** Takes a rule set's effects that have no condition of their own. Of one that a designer added nothing is known. */
export function sureAbilities(unconditional: readonly string[]): SureAbilities {
  function isSure(ability: Ability, ...recipients: string[]): boolean {
    const { effect, to = 'self', cost, pay, uses, oncePerTurn, hexes, ofSkill, ofStatus, aiIf } = ability;
    const isFree = !cost && !pay && uses === undefined && !oncePerTurn;
    // A skill can be forbidden, and a status shed.
    const hasCondition = [ability.if, aiIf, hexes, ofSkill, ofStatus].some((part) => part !== undefined);
    return isFree && !hasCondition && unconditional.includes(effect) && ['self', ...recipients].includes(to);
  }
  return {
    isSure,
    expectEachOnce(moments, bearers, when, expect) {
      for (const bearer of bearers) {
        for (const ability of bearer.abilities.filter((one) => one.when === when && isSure(one))) {
          const times = timesOffered(moments, bearer, ability);
          expect(
            times === 1,
            `${ability.name} of ${bearer.id} (${when}) resolved ${times} times`,
            moments.at(-1),
          );
        }
      }
    },
  };
}

interface EffectRules<G> {
  readonly rule: string;
  isSure(ability: Ability): boolean;
  /** Whether a "may" of this owner is put to a player. */
  asks(state: G, owner: string): boolean;
  /** Whether its abilities can fire. */
  isInPlay(state: G, owner: string): boolean;
}

export function effectProperties<G extends Game & { readonly units: readonly Bearer[] }>({
  rule,
  isSure,
  asks,
  isInPlay,
}: EffectRules<G>): Check<G>[] {
  return [
    {
      name: 'players-order-effects',
      rules: [rule],
      claim: 'Of effects that wait together, the one that the players put first resolves next.',
      check(game, expect) {
        const resolved = momentsOf(game, 'ability-used', 'ability-declined');
        for (const { event, line } of game.decisions.filter((one) => one.event.type === 'effect.first')) {
          const next = firstFrom(resolved, line);
          const isChosen =
            (next?.entry.unit ?? TABLE) === event.unit && next?.entry.ability === event.ability;
          expect(isChosen, `${event.ability} of ${event.unit} was put first, but did not resolve next`, next);
        }
      },
    },
    {
      name: 'the-order-is-asked',
      rules: [rule],
      claim: 'An effect resolves ahead of another that waits with it only if the players have put it first.',
      check(game, expect) {
        let since = -1;
        for (const moment of momentsOf(game, 'ability-used', 'ability-declined')) {
          const { before, line } = moment;
          const first = triggerOf(moment);
          const rival = before.pending.find(
            ({ owner, ability, chain }) =>
              chain.length === first?.chain.length &&
              (owner !== first.owner || ability.name !== first.ability.name) &&
              isSure(ability) &&
              isInPlay(before, owner),
          );
          if (rival) {
            const isChosen = between(game.decisions, since, line).some(
              ({ event }) => event.type === 'effect.first',
            );
            expect(
              isChosen,
              `${first?.ability.name} of ${first?.owner} goes before ${rival.ability.name} of ${rival.owner} unasked`,
              moment,
            );
          }
          since = line;
        }
      },
    },
    {
      name: 'only-players-decline',
      rules: [rule],
      claim: 'An ability is declined only by a player who could have accepted it.',
      check(game, expect) {
        for (const moment of momentsOf(game, 'ability-declined')) {
          const { unit, ability } = moment.entry;
          const { event, question, line } = game.decisions[moment.step - 1] ?? {};
          const wasOffered =
            line === moment.line && question?.events.some(({ type }) => type === 'effect.accept');
          const isRight =
            wasOffered === true &&
            event?.type === 'effect.decline' &&
            (unit === undefined || asks(moment.before, unit));
          expect(isRight, `${ability} of ${unit} was declined unasked`, moment);
        }
      },
    },
    {
      name: 'may-is-asked',
      rules: [rule],
      claim: 'An ability that says "may" is used only after its player has accepted it.',
      check(game, expect) {
        let since = -1;
        for (const used of momentsOf(game, 'ability-used')) {
          const trigger = triggerOf(used);
          if (trigger?.ability.may && asks(used.before, trigger.owner)) {
            const isAccepted = between(game.decisions, since, used.line).some(
              ({ event }) => event.type === 'effect.accept',
            );
            expect(isAccepted, `${trigger.ability.name} of ${trigger.owner} was used unasked`, used);
          }
          since = used.line;
        }
      },
    },
    {
      name: 'no-ability-feeds-itself',
      rules: [rule],
      claim: 'An ability that is the consequence of others is not itself among them.',
      judges: 'games cut short too',
      check(game, expect) {
        for (const { trigger, causes, step, isTaken } of fatesOf(game)) {
          if (!isTaken || causes.length === 0) continue;
          // Copies of one pattern count as one.
          const nameOf = ({ owner, ability }: Trigger): string =>
            `${ability.name} of ${step.after.units.find(({ id }) => id === owner)?.origin ?? (owner || 'the table')}`;
          const names = causes.map(nameOf).reverse();
          expect(
            !names.includes(nameOf(trigger)),
            `${nameOf(trigger)} follows from ${names.join(', then ')}`,
            step,
          );
        }
      },
    },
  ];
}
