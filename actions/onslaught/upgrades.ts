// The effects that give and take upgrades.
import { abilityQuestions, upgradesOpenTo } from '../../guards/onslaught/abilities.js';
import { figureCalled, isActive } from '../../guards/onslaught/figures.js';
import type { Effect, Trigger } from '../../model/ability.js';
import { unitOf, withUnit } from '../../model/game.js';
import { must } from '../../model/json.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { UPGRADES } from '../../model/onslaught/scenario.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import { dealerOf, defeat, eventful } from './damage.js';

export const upgrade: Effect<Wave> = {
  options: upgradesOpenTo,
  apply(game, note: WaveNote, { owner, option, rule }) {
    const hero = unitOf(game, owner);
    note({ type: 'upgraded', rule, unit: owner, upgrade: must(option, 'an upgrade') });
    return withUnit(game, {
      ...hero,
      upgrades: [...hero.upgrades, ...UPGRADES.filter((one) => one === option)],
    });
  },
};

/** The places of the upgrades that might go, from the top. */
function placesOf({ upgrades }: Figure, which: string | undefined): number[] {
  return upgrades.flatMap((one, place) => (which === undefined || one === which ? [place] : []));
}

/** An end of the pile, or where only a kind is named, each place from which taking one leaves a different pile. */
function waysToRemove(game: Wave, trigger: Trigger): string[] {
  const { which, from } = trigger.ability;
  const figure = figureCalled(game, trigger.picked);
  const places = figure && isActive(figure) ? placesOf(figure, which) : [];
  if (places.length === 0) return [];
  if (from !== undefined || which === undefined) return [from ?? 'bottom'];
  const distinct = places.filter((place) => !places.includes(place - 1)).map((place) => String(place + 1));
  return abilityQuestions.isAlwaysTaken?.(game, trigger) ? distinct.slice(0, 1) : distinct;
}

export const removeUpgrade: Effect<Wave> = {
  oneByOne: true,
  options: waysToRemove,
  apply(game, note: WaveNote, use) {
    const { picked, option, amount, rule, ability } = use;
    const figure = unitOf(game, must(picked, 'a figure with upgrades'));
    const places = placesOf(figure, ability.which);
    const first = Math.max(0, places.indexOf(Number(option) - 1));
    const inTurn =
      option === 'bottom' ? places.toReversed() : [...places.slice(first), ...places.slice(0, first)];
    const taken = inTurn.slice(0, amount);
    if (taken.length === 0) return game;
    const upgrades = figure.upgrades.filter((_, place) => !taken.includes(place));
    const lost = figure.upgrades.filter((_, place) => taken.includes(place));
    note({ type: 'upgrades-lost', rule, unit: figure.id, lost, left: upgrades.length });
    const by = dealerOf(use);
    return figure.kind === 'spire' && upgrades.length === 0
      ? defeat(eventful(game), note, figure, 'onslaught.spires.damage', by ? { other: by } : {})
      : withUnit(eventful(game), { ...figure, upgrades });
  },
};
