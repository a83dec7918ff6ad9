// Puts a drawn ability into a rule set's words, so that it is valid where it stands.
import { type EffectSpec, type PassiveEffect, type Price, rollsDice } from '../../model/ability.js';
import type { Written } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import { nth } from './common.js';
import { type Cast, chooser, type Lot, writerFor } from './formulas.js';
import type { AbilitySketch, EffectSketch, PassiveSketch, TimedSketch } from './rule-sketches.js';

/** Whose an ability is: a unit's, of this kind if that is known, or else the table's. */
export interface Holder {
  readonly kind?: string;
  readonly isTable?: boolean;
}

/** What a rule set, and one scenario of it, let an ability say. */
export interface Stage extends Cast {
  readonly words: Vocabulary;
  /** The rule set's own, which a modifier can change. */
  readonly stats: readonly string[];
  readonly statuses: readonly string[];
  readonly ownPhases: readonly string[];
  readonly prices: readonly Price[];
  /** Its effects besides those that all have, each with the keys that it needs. A `to` among them is kept. */
  effects(holder: Holder, hasOwner: boolean): readonly EffectSpec[];
  /** False if such a unit never has that moment. */
  comesTo?(when: string, kind: string): boolean;
}

const OPERATIONS = ['add', 'add', 'set', 'atMost', 'atLeast'] as const;
const RESTRICTIONS: readonly PassiveEffect[] = ['forbid', 'allow', 'compel', 'prefer'];

function sharedEffects(
  { stats, statuses, ownStats }: Stage,
  atHand: readonly string[],
  detail: number,
  source: string | undefined,
): EffectSpec[] {
  const choose = chooser(detail);
  const status = choose(statuses);
  return [
    ...[
      'damage',
      stats.includes('defence') ? 'true-damage' : 'damage',
      'heal',
      'gain-hp',
      'extra-attack',
      'extra-move',
      'defeat',
    ].map((effect) => ({
      effect,
    })),
    { effect: 'damage', as: choose(['attack', 'fatigue', 'retaliation'] as const) },
    ...['gain-status', 'gain-status', 'gain-status', 'shed-status'].map((effect) => ({ effect, status })),
    ...ownStats.map((stat) => ({ effect: choose(['raise-stat', 'lower-stat', 'set-stat']), stat })),
    ...(atHand.includes('self') ? ['push', 'pull'].map((effect) => ({ effect, source })) : []),
    { effect: 'roll', amount: undefined, dice: choose([1, 2]) },
    // It does nothing but to a unit that is on its way, so that is where it is likely.
    { effect: 'stop' },
    ...(atHand.includes('entrant') ? Array(8).fill({ effect: 'stop', to: 'entrant' }) : []),
  ];
}

/** A formula that is only a number would be read as one. */
const figure = (text: string): number | string => (/^\d+$/.test(text) ? Number(text) : text);

export function abilityWriter(
  stage: Stage,
): (sketch: AbilitySketch, holder: Holder, hasFor?: boolean) => Written {
  const { words } = stage;
  const write = writerFor(stage);
  const hexesOf = (picks?: readonly number[]) => picks?.flatMap((pick) => nth(stage.hexes, pick) ?? []);
  const truth = (drawn: Lot | undefined, atHand: readonly string[]) => drawn && write.truth(drawn, atHand);

  function effectOf(drawn: EffectSketch, holder: Holder, atHand: readonly string[]): EffectSpec {
    const hasOwner = atHand.includes('self');
    const source = drawn.source && write.group(drawn.source, atHand);
    const all = [...sharedEffects(stage, atHand, drawn.detail, source), ...stage.effects(holder, hasOwner)];
    const to = drawn.to ?? (hasOwner ? undefined : { pick: drawn.detail });
    return {
      if: truth(drawn.if, atHand),
      to: to && write.group(to, atHand),
      amount: drawn.amount && figure(write.number(drawn.amount, [...atHand, 'it'])),
      ...chooser(drawn.effect)(all),
    };
  }

  function timed(drawn: TimedSketch, holder: Holder, isOwned: boolean): Written {
    const { kind } = holder;
    const { pick, each, may, uses, oncePerTurn, evenIfDefeated, dice } = drawn;
    const timings = [...words.tableTimings, ...Object.keys(words.unitTimings)];
    const when = chooser(drawn.when)([
      ...timings.filter((one) => kind === undefined || (stage.comesTo?.(one, kind) ?? true)),
      ...stage.ownPhases,
      ...stage.ownPhases,
    ]);
    const more = own(words.unitTimings, when);
    const hasOwner = isOwned || more !== undefined;
    const atHand = hasOwner ? ['self', ...(more ?? [])] : [];
    const spec = effectOf(drawn, holder, atHand);
    const first = { ...spec, dice: spec.dice ?? (spec.amount === undefined ? dice : undefined) };
    const later = [...atHand, 'those', ...(rollsDice(first) ? ['rolled'] : [])];
    // A roll does nothing by itself.
    const sequel =
      first.effect === 'roll' ? [{ effect: 'damage', to: 'those', amount: 'rolled' }] : undefined;
    return {
      when,
      ...first,
      ...{ pick, each: first.each ?? each, may, uses, oncePerTurn, evenIfDefeated },
      range: hasOwner ? drawn.range : undefined,
      aiPicks: pick && drawn.aiPicks && write.group(drawn.aiPicks, [...atHand, 'those']),
      aiIf: may && truth(drawn.aiIf, atHand),
      hexes: hexesOf(drawn.hexes),
      pay: hasOwner && drawn.pay !== undefined ? nth(stage.prices, drawn.pay) : undefined,
      afterwards: drawn.afterwards?.map((one) => effectOf(one, holder, later)) ?? sequel,
    };
  }

  function passive(drawn: PassiveSketch, isOwned: boolean): Written {
    const choose = chooser(drawn.what);
    const blows = Object.keys(words.modify);
    const [effect, what] = choose(
      'operations' in drawn
        ? [...blows, ...blows, 'defence', ...stage.stats, ...stage.ownStats]
            .filter((name) => name !== 'defence' || stage.stats.includes(name))
            .map((name) => ['modify', name] as const)
        : RESTRICTIONS.flatMap((kind) => Object.keys(words[kind]).map((name) => [kind, name] as const)),
    );
    const more = own(words[effect], what) ?? [];
    const atHand = ['it', ...(isOwned || !drawn.to ? ['self'] : []), ...more];
    const operations = ('operations' in drawn ? drawn.operations : []).map(({ operation, by }) => {
      const next = chooser(operation);
      const key = next(OPERATIONS);
      return [key, by ? figure(write.number(by, atHand)) : next(key === 'add' ? [1, -1, 2] : [1, 0, 2, 3])];
    });
    return {
      [effect]: what,
      ...Object.fromEntries(operations),
      status:
        effect === 'forbid' && what === 'status' ? choose(['', ...stage.statuses]) || undefined : undefined,
      if: truth(drawn.if, atHand),
      to: drawn.to && write.group(drawn.to, isOwned ? ['self'] : []),
      hexes: hexesOf(drawn.hexes),
    };
  }

  return (sketch, holder, hasFor = false) => {
    const isOwned = !holder.isTable || hasFor;
    return 'when' in sketch ? timed(sketch, holder, isOwned) : passive(sketch, isOwned);
  };
}
