import {
  type AbilityRules,
  commonRecipients,
  type Effect,
  endGame,
  type Note,
  setOff,
  startRoll,
  totalOf,
  unitOf,
  withUnit,
} from 'battlechart/kit';
import { straightDistance } from 'battlechart/pathing';
import { active, type Skirmish } from './game.js';
import { winner } from './guards.js';

const DIE = { name: 'standard', faces: [0, 0, 1, 1, 1, 2] };

function changeHp(
  game: Skirmish,
  note: Note,
  id: string,
  change: number,
  by: string,
  rule: string,
): Skirmish {
  const unit = unitOf(game, id);
  const hp = Math.max(0, Math.min(unit.health, unit.hp + change));
  if (hp === unit.hp) return game;
  note({ type: change > 0 ? 'healed' : 'damaged', rule, unit: id, amount: Math.abs(change), hp, by });
  if (hp === 0) note({ type: 'defeated', rule, unit: id });
  const next = withUnit(game, { ...unit, hp, at: hp > 0 ? unit.at : null });
  return change < 0 ? setOff(next, 'damaged', [unitOf(next, id)], { other: by }) : next;
}

const hpEffect = (sign: number): Effect<Skirmish> => ({
  apply: (game, note, { recipients, amount, owner, rule }) =>
    recipients.reduce((next, id) => changeHp(next, note, id, sign * amount, owner, rule), game),
});

export const abilityRules: AbilityRules<Skirmish> = {
  orderRule: 'skirmish.ability',
  abilityRule: 'skirmish.ability',
  effects: { damage: hpEffect(-1), heal: hpEffect(1) },
  recipients: commonRecipients({
    units: (game) => game.units,
    oppose: (game, a, b) => unitOf(game, a).band !== unitOf(game, b).band,
    distance: (_, a, b) => straightDistance(a, b),
  }),
  amounts: { round: (game) => game.round },
  die: () => DIE,
  ownerCanFire: (game, { owner }) => unitOf(game, owner).hp > 0,
  decider: (game, { owner }) => unitOf(game, owner).band,
};

export const actions = {
  beginRound(game: Skirmish, note: Note): Skirmish {
    note({ type: 'round-started', rule: 'skirmish.alternate', round: game.round + 1 });
    return { ...game, round: game.round + 1, activated: [] };
  },
  activate(game: Skirmish, note: Note, { unit }: { type: string; unit: string }): Skirmish {
    note({ type: 'turn-started', rule: 'skirmish.alternate', unit });
    const next = { ...game, activated: [...game.activated, unit], usedThisTurn: [] };
    return setOff(next, 'activation', [active(next)]);
  },
  move(game: Skirmish, note: Note, { path }: { type: string; path: string[] }): Skirmish {
    const unit = active(game);
    note({ type: 'moved', rule: 'skirmish.move', unit: unit.id, from: unit.at, path: [...path] });
    return withUnit(game, { ...unit, at: path.at(-1) ?? unit.at });
  },
  attack(game: Skirmish, note: Note, { target }: { type: string; target: string }): Skirmish {
    const { id, dice } = active(game);
    note({ type: 'attacked', rule: 'skirmish.strike', unit: id, target });
    return startRoll({ ...game, target }, note, id, 'skirmish.strike', Array(dice).fill(DIE));
  },
  dealDamage(game: Skirmish, note: Note): Skirmish {
    const damage = totalOf(game.roll?.shown ?? []);
    return changeHp({ ...game, roll: null }, note, game.target, -damage, active(game).id, 'skirmish.strike');
  },
  scoreRelic(game: Skirmish, note: Note): Skirmish {
    const band = game.units.find(({ at }) => at === game.scenario.relic)?.band;
    if (!band) return game;
    note({ type: 'scored', rule: 'skirmish.relic', band, score: game.score[band] + 1 });
    return { ...game, score: { ...game.score, [band]: game.score[band] + 1 } };
  },
  win: (game: Skirmish, note: Note) => endGame(game, note, 'skirmish.relic', 'won', { winner: winner(game) }),
  draw: (game: Skirmish, note: Note) => endGame(game, note, 'skirmish.relic', 'drawn'),
};
