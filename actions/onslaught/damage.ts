import { areOpponents, isActive } from '../../guards/onslaught/figures.js';
import { afterArmor, wouldDamage, wouldDefeat } from '../../guards/onslaught/harm.js';
import { unitOf, withUnit } from '../../model/game.js';
import type { WaveNote } from '../../model/onslaught/entries.js';
import { LEVEL_UP } from '../../model/onslaught/talents.js';
import { type Figure, tallied, type Wave } from '../../model/onslaught/wave.js';
import { haltRoute } from '../routes.js';
import { queue, setOff } from '../triggers.js';

export interface Blow {
  readonly amount: number;
  readonly rule: string;
  readonly by: string;
  /** An attack or a shot, which armour reduces. */
  readonly isAimed?: boolean;
  /** Picks the journal's phrase. */
  readonly reason?: string;
}

/** wave.stalemate */
export function eventful(game: Wave): Wave {
  return { ...game, eventfulRound: game.round };
}

/** stack.groups: the next minion takes the fallen one's place, and has moved or attacked if that one had. */
function stepUp(game: Wave, note: WaveNote, { id, beneath, place, at }: Figure): Wave {
  if (beneath === null) return game;
  note({ type: 'stepped-up', rule: 'onslaught.stack.groups', unit: beneath, replaces: id });
  return (['moved', 'attacked'] as const)
    .filter((tally) => game.turn?.[tally].includes(id))
    .reduce(
      (next, tally) => tallied(next, tally, beneath),
      withUnit(game, { ...unitOf(game, beneath), place, at }),
    );
}

export function removeFromPlay(game: Wave, note: WaveNote, figure: Figure, rule: string): Wave {
  const halted = haltRoute(game, note, figure.id);
  note({ type: 'defeated', rule, unit: figure.id });
  const fallen: Figure = { ...figure, place: 'defeated', at: null, hp: 0, upgrades: [], beneath: null };
  return stepUp(withUnit(halted, fallen), note, figure);
}

/** hero.level-up. What is earned in an attack waits for the attack's end. */
function credit(game: Wave, victor: Figure, victim: Figure): Wave {
  if (victor.kind !== 'hero' || !areOpponents(victor, victim)) return game;
  const { strike } = game;
  return strike
    ? { ...game, strike: { ...strike, victors: [...strike.victors, victor.id] } }
    : queue(game, victor, [LEVEL_UP]);
}

export function defeat(game: Wave, note: WaveNote, victim: Figure, rule: string, by: string): Wave {
  const mourned = victim.inactive ? game : setOff(game, 'defeated', [victim], { other: by });
  return credit(removeFromPlay(mourned, note, victim, rule), unitOf(game, by), victim);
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

/** One instance of damage, to anything. */
export function hurt(
  game: Wave,
  note: WaveNote,
  target: Figure,
  { amount: dealt, isAimed, ...blow }: Blow,
): Wave {
  if (!isActive(target)) return game;
  const amount = isAimed ? afterArmor(target, dealt) : dealt;
  const about = { ...blow, unit: target.id, ...(amount < dealt && { armored: true }) };
  if (!wouldDamage(target, amount)) {
    note({
      type: 'unharmed',
      ...about,
      ...(amount > 0 && { rule: 'onslaught.spires.damage', fortified: true }),
    });
    return game;
  }
  const [left, loss] = worn(target, amount);
  note({ type: 'damaged', ...about, amount, ...loss });
  // A gate stays where it fell, for the wave ends with it.
  if (target.kind !== 'gate' && wouldDefeat(target, amount)) {
    return defeat(
      eventful(game),
      note,
      target,
      target.kind === 'spire' ? 'onslaught.spires.damage' : blow.rule,
      blow.by,
    );
  }
  return setOff(withUnit(eventful(game), left), 'damaged', [left], { other: blow.by });
}
