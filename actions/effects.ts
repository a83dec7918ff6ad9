import {
  effectOf,
  firstEvent,
  firstToApply,
  nextTriggers,
  recipientsOf,
  sequelOf,
} from '../guards/effects.js';
import { watcher } from '../guards/watching.js';
import {
  type AbilityRules,
  citation,
  type EffectEvent,
  type Firing,
  rollsDice,
  TABLE,
  type Trigger,
  type Use,
  usageKey,
} from '../model/ability.js';
import { changed, joined } from '../model/copying.js';
import { totalOf } from '../model/dice.js';
import type { SharedFact } from '../model/entries.js';
import type { Game } from '../model/game.js';
import type { Note } from '../model/journal.js';
import { must, own, sameJson } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { enterFace, startRoll } from './dice.js';

/** Takes a trigger off the stack. Deeper ones that are still there could not fire, and their moment is past. */
function take<G extends Game>(game: G, rules: AbilityRules<G>, trigger: Trigger): G {
  const pending = game.pending.filter(
    (other) => other !== trigger && other.chain.length <= trigger.chain.length,
  );
  return changed(game, {
    pending,
    firing: must(firstToApply(game, rules, trigger), 'an effect that can apply'),
    chained: trigger.chain.length > 1 ? (game.chained ?? 0) + 1 : 0,
  });
}

function closeFiring<G extends Game>(game: G): G {
  return changed(game, { firing: null, chained: game.pending.length > 0 ? game.chained : 0 });
}

function countUse<G extends Game>(game: G, trigger: Trigger): G {
  const { uses, oncePerTurn, when } = trigger.ability;
  if (uses === undefined && !oncePerTurn && when !== 'action') return game;
  const key = usageKey(trigger);
  return changed(game, {
    uses: uses === undefined ? game.uses : { ...game.uses, [key]: (game.uses[key] ?? 0) + 1 },
    usedThisTurn: oncePerTurn || when === 'action' ? [...game.usedThisTurn, key] : game.usedThisTurn,
  });
}

function numberOf<G>(
  game: G,
  rules: AbilityRules<G>,
  firing: Firing,
  formula: number | string,
  it?: string,
): number {
  if (typeof formula === 'number') return formula;
  const plain = own(rules.amounts, formula);
  if (plain) return plain(game);
  const number = must(rules.formulas, `the amount "${formula}"`).number(game, firing, formula, it);
  return Math.max(0, Math.min(number, LIMITS.stat));
}

/** One use, or one for each recipient if their amounts differ. All are worked out before any is applied. */
function usesOf<G extends Game>(game: G, rules: AbilityRules<G>, firing: Firing, rule: string): Use[] {
  const recipients = recipientsOf(game, rules, firing);
  const { amount = 1 } = firing.ability;
  if (typeof amount === 'object' || firing.ability.dice !== undefined) {
    const { shown } = must(game.roll, 'a roll');
    return [{ ...firing, rule, recipients, amount: totalOf(shown), faces: shown.map(({ face }) => face) }];
  }
  const amounts = recipients.map((id) => numberOf(game, rules, firing, amount, id));
  const [first = 0] = amounts;
  return amounts.every((one) => one === first)
    ? [joined(firing, { rule, recipients, amount: first })]
    : recipients.map((id, index) => ({ ...firing, rule, recipients: [id], amount: amounts[index] ?? 0 }));
}

function ownerOf({ owner }: Trigger): { unit?: string; table?: true } {
  return owner === TABLE ? { table: true } : { unit: owner };
}

/** Journals an ability, counts its use, and pays for it. */
function begin<G extends Game>(game: G, note: Note, rules: AbilityRules<G>, firing: Firing, rule: string): G {
  const { ability } = firing;
  note({
    type: 'ability-used',
    rule,
    ...ownerOf(firing),
    ...citation(ability),
    effect: ability.effect,
  } satisfies SharedFact);
  const counted = countUse(game, firing);
  return rules.pay?.(counted, note, firing) ?? counted;
}

function fire<G extends Game>(game: G, note: Note, rules: AbilityRules<G>, firing: Firing): G {
  const { ability, owner } = firing;
  const rule = ability.rule ?? rules.abilityRule;
  if (rollsDice(ability) && !game.roll) {
    const { amount, dice = 0 } = ability;
    const count =
      typeof amount === 'object' ? amount.roll : Math.min(numberOf(game, rules, firing, dice), LIMITS.dice);
    return startRoll(game, note, owner || ability.name, rule, Array(count).fill(rules.die(game)));
  }
  watcher?.settled(game, firing, 'applied');
  const uses = usesOf(game, rules, firing, rule);
  const rolled = game.roll?.shown.length ? (rules.afterRoll?.(game) ?? game) : game;
  const cleared = changed(rolled, { roll: null });
  const paid = firing.isSequel ? cleared : begin(cleared, note, rules, firing, rule);
  const applied = uses.reduce(
    (next, use) => (next.outcome === game.outcome ? effectOf(rules, firing).apply(next, note, use) : next),
    paid,
  );
  if (applied.outcome !== game.outcome) return applied;
  if (!firing.among && !ability.afterwards?.length) return closeFiring(applied);
  const recipients = uses.flatMap((use) => use.recipients);
  const lost = rules.formulas
    ? rules.formulas.hpOf(paid, recipients) - rules.formulas.hpOf(applied, recipients)
    : 0;
  const sequel = sequelOf(
    applied,
    rules,
    {
      ...firing,
      hpTaken: (firing.hpTaken ?? 0) + Math.max(0, lost),
      ...(rollsDice(ability) && { rolled: uses[0]?.amount }),
    },
    recipients,
  );
  return sequel ? changed(applied, { firing: sequel }) : closeFiring(applied);
}

/** One step that needs no answer: takes the next effect off the stack, rolls its dice, or applies it. */
export function resolveEffect<G extends Game>(game: G, note: Note, rules: AbilityRules<G>): G {
  if (game.firing) return fire(game, note, rules, game.firing);
  const [trigger] = nextTriggers(game, rules);
  return trigger ? take(game, rules, trigger) : changed(game, { pending: [], chained: 0 });
}

export function answerEffect<G extends Game>(
  game: G,
  note: Note,
  rules: AbilityRules<G>,
  event: EffectEvent,
): G {
  if (event.type === 'effect.roll') return enterFace(game, note, event);
  if (event.type === 'effect.first') {
    const first = nextTriggers(game, rules).find((trigger) => sameJson(firstEvent(trigger), event));
    return take(game, rules, must(first, 'the chosen effect'));
  }
  const firing = must(game.firing, 'an effect under way');
  switch (event.type) {
    case 'effect.accept':
      return changed(game, { firing: { ...firing, accepted: true } });
    case 'effect.pick':
      return changed(game, { firing: { ...firing, picked: event.target } });
    case 'effect.place':
      return changed(game, { firing: { ...firing, place: event.at } });
    case 'effect.option':
      return changed(game, { firing: { ...firing, option: event.option } });
    case 'effect.decline':
      watcher?.settled(game, firing, 'declined');
      note({
        type: 'ability-declined',
        rule: rules.orderRule,
        ...ownerOf(firing),
        ...citation(firing.ability),
      } satisfies SharedFact);
      return closeFiring(game);
  }
}
