import { areOpponents, figureCalled, isActive } from '../../guards/onslaught/figures.js';
import { roomNear } from '../../guards/onslaught/ground.js';
import { wouldDamage, wouldDefeat } from '../../guards/onslaught/harm.js';
import { damageOf, waveAbilities } from '../../guards/onslaught/in-force.js';
import { belongsToTable, type Cause, type Hit, type Trigger } from '../../model/ability.js';
import { changed, joined } from '../../model/copying.js';
import type { Term } from '../../model/entries.js';
import { unitOf, withUnit } from '../../model/game.js';
import { type WaveNote, workings } from '../../model/onslaught/entries.js';
import { LEVEL_UP } from '../../model/onslaught/talents.js';
import { type Figure, tallied, type Wave } from '../../model/onslaught/wave.js';
import { haltRoute } from '../routes.js';
import { queue } from '../triggers.js';
import { afterLoss, comeTo, setOff } from './timings.js';

export interface Blow extends Pick<Hit, 'kind' | 'faces'> {
  readonly amount: number;
  readonly rule: string;
  /** Nobody deals the blow of a rule of the table. */
  readonly by?: string;
  /** Picks the journal's phrase. */
  readonly reason?: string;
}

export function dealerOf({ owner, ability }: Trigger): string | undefined {
  return belongsToTable(ability) ? undefined : owner;
}

/** wave.stalemate */
export function eventful(game: Wave): Wave {
  return changed(game, { eventfulRound: game.round });
}

/** stack.groups: the next minion takes the fallen one's place, and has moved or attacked if that one had. */
function stepUp(game: Wave, note: WaveNote, { id, beneath, place, at }: Figure): Wave {
  if (beneath === null) return game;
  note({ type: 'stepped-up', rule: 'onslaught.stack.groups', unit: beneath, replaces: id });
  const heir = unitOf(game, beneath);
  return (['moved', 'attacked'] as const)
    .filter((tally) => game.turn?.[tally].includes(id))
    .reduce(
      (next, tally) => tallied(next, tally, beneath),
      withUnit(game, { ...heir, place, at: at && roomNear(game, heir, at, id) }),
    );
}

export function removeFromPlay(game: Wave, note: WaveNote, figure: Figure, rule: string): Wave {
  const halted = haltRoute(game, note, figure.id);
  note({ type: 'defeated', rule, unit: figure.id });
  const { statuses: _, ...bare } = figure;
  const loss = afterLoss(game, figure, figure.hp, true);
  const fallen: Figure = {
    ...bare,
    ...loss,
    place: 'defeated',
    at: null,
    hp: 0,
    upgrades: [],
    beneath: null,
  };
  return stepUp(withUnit(halted, fallen), note, figure);
}

/** hero.level-up. What is earned in an attack waits for the attack's end. */
function credit(game: Wave, victor: Figure | undefined, victim: Figure): Wave {
  if (victor?.kind !== 'hero' || !areOpponents(victor, victim)) return game;
  if (waveAbilities.forbids(game, victor, 'upgrade')) return game;
  const { strike, acting } = game;
  return strike && figureCalled(game, acting)?.kind !== 'spire'
    ? changed(game, { strike: { ...strike, victors: [...strike.victors, victor.id] } })
    : queue(game, victor, [LEVEL_UP]);
}

/** wave.gate-falls. It stays where it fell. Unless it has yet to answer an attack, the wave ends at once. */
function fell(game: Wave, gate: Figure, by: string | undefined): Wave {
  const fallen = withUnit(eventful(game), { ...gate, hp: 0 });
  return game.firing ? { ...fallen, breach: game.breach ?? { gate: gate.id, ...(by && { by }) } } : fallen;
}

export function defeat(game: Wave, note: WaveNote, victim: Figure, rule: string, cause: Cause): Wave {
  if (victim.kind === 'gate') return fell(game, victim, cause.other);
  const mourned = victim.inactive ? game : comeTo(game, note, 'defeated', [victim], cause);
  const victor = figureCalled(game, cause.other);
  const victors = victor && victor.id !== victim.id ? [victor] : [];
  const claimed = comeTo(mourned, note, 'defeating', victors, { ...cause, other: victim.id });
  const left = removeFromPlay(claimed, note, victim, rule);
  const others = left.units.filter(({ faceDown, id }) => !faceDown && id !== victim.beneath);
  const heir = victim.beneath === null ? [] : [unitOf(left, victim.beneath)];
  const noticed = setOff(setOff(left, 'other-defeated', others, { other: victim.id }), 'arriving', heir);
  return credit(noticed, victor, victim);
}

/** What is left of a figure after a hit that damages it, and what the journal says of that. */
function worn(
  figure: Figure,
  hit: number,
): [Figure, { hp: number; lost?: readonly string[]; reason?: string }] {
  const { kind, upgrades } = figure;
  if (kind === 'spire') {
    const left = upgrades.slice(0, -1);
    const lost = upgrades.slice(-1);
    return [
      { ...figure, upgrades: left },
      { reason: 'spire', hp: left.length, lost },
    ];
  }
  // hero.level-up: each fortification is lost in place of 1 health.
  const walls = upgrades.filter((upgrade) => upgrade === 'fortification');
  const lost = walls.slice(0, hit);
  const hp = Math.max(0, figure.hp - hit + lost.length);
  const left = [...upgrades.filter((upgrade) => upgrade !== 'fortification'), ...walls.slice(hit)];
  return [
    { ...figure, hp, upgrades: left },
    { hp, ...(lost.length > 0 && { lost }) },
  ];
}

/** A landmark with no health can only destroy itself, and a gate that is down stays down. */
function canBeHurt(target: Figure, by: string | undefined): boolean {
  return (
    isActive(target) &&
    (target.kind === 'spire' || target.hp > 0 || (target.health === 0 && target.id === by))
  );
}

function suffer(
  game: Wave,
  note: WaveNote,
  target: Figure,
  left: Figure,
  rule: string,
  cause: Cause & { hit: Hit },
): Wave {
  if (target.kind !== 'gate' && wouldDefeat(target, cause.hit.amount)) {
    const last = waveAbilities
      .abilitiesAt(game, target, 'damaged')
      .filter(({ evenIfDefeated }) => evenIfDefeated);
    const answered = queue(game, target, last, cause);
    return defeat(answered, note, target, target.kind === 'spire' ? 'onslaught.spires.damage' : rule, cause);
  }
  const hurt = joined(left, afterLoss(game, target, target.hp - left.hp, false));
  const next = target.kind === 'gate' && left.hp === 0 ? fell(game, hurt, cause.other) : withUnit(game, hurt);
  return comeTo(next, note, 'damaged', [hurt], cause);
}

/** One instance of damage, to anything, and the hit with what it dealt. */
export function land(game: Wave, note: WaveNote, target: Figure, blow: Blow): [Wave, Hit] {
  const { amount: rolled, kind, faces, by, ...told } = blow;
  const harmless = { kind, rolled, amount: 0, ...(faces && { faces }) };
  if (!canBeHurt(target, by)) return [game, harmless];
  const sum: Term[] = [];
  const amount = damageOf(game, figureCalled(game, by), target, harmless, sum);
  const who = by ? { by, unit: target.id } : { unit: target.id };
  const about = joined(joined(told, who), workings(rolled, sum, faces !== undefined));
  if (!wouldDamage(target, amount)) {
    note({
      type: 'unharmed',
      ...about,
      ...(amount > 0 && { rule: 'onslaught.spires.damage', fortified: true }),
    });
    return [game, harmless];
  }
  const [left, loss] = worn(target, amount);
  note({ type: 'damaged', ...about, amount, ...loss });
  const hit = { ...harmless, amount };
  const next = suffer(eventful(game), note, target, left, told.rule, { ...(by && { other: by }), hit });
  const dealer = figureCalled(next, by);
  return [dealer ? comeTo(next, note, 'dealing-damage', [dealer], { other: target.id, hit }) : next, hit];
}

export function hurt(game: Wave, note: WaveNote, target: Figure, blow: Blow): Wave {
  return land(game, note, target, blow)[0];
}
