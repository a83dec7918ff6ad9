import type { Choice, Game, GameInput, Question } from 'battlechart';
import * as kit from 'battlechart/kit';
import { straightDistance } from 'battlechart/pathing';

export const SIDES = ['sun', 'moon'];
const DIE = { name: 'standard', faces: [0, 0, 1, 1, 1, 2] };

export function schema(f: kit.Fields) {
  const stats = { health: f.whole(1), move: f.whole(0, 10), dice: f.whole(0, 20) };
  const abilities = kit.abilitiesField(f, {
    timings: ['activation', 'damaged'],
    effects: ['damage', 'heal'],
    recipients: ['self', 'attacker', 'opponents', 'side'],
    amounts: ['round'],
  });
  return f.section({
    ...f.header('skirmish'),
    options: f.section({ goal: f.whole(1).default(3), roundLimit: f.whole(1).default(20) }).prefault({}),
    relic: f.hex(),
    units: f.list(f.section({ id: f.name(), side: f.keyword(SIDES), at: f.hex(), ...stats, abilities })),
  });
}

export interface Skirmish extends Game<kit.ScenarioOf<typeof schema>> {
  readonly units: readonly (kit.PlainUnit & { readonly dice: number })[];
  /** A side's name for each point that it has scored. */
  readonly points: readonly string[];
  /** Those activated in this round, the active one last. */
  readonly activated: readonly string[];
  readonly target: string;
}

export function setUp(input: GameInput): Skirmish {
  const game = kit.newGame<Skirmish['scenario']>('skirmish', input);
  const units = game.scenario.units.map((unit) => ({ ...unit, hp: unit.health }));
  return { ...game, units, points: [], activated: [], target: '' };
}

const active = (game: Skirmish) => kit.unitOf(game, game.activated.at(-1) ?? '');

function dueUnits(game: Skirmish): Skirmish['units'] {
  const fresh = game.units.filter(({ id, hp }) => hp > 0 && !game.activated.includes(id));
  const last = game.activated.length > 0 ? active(game).side : SIDES[game.round % 2];
  return fresh.some(({ side }) => side !== last) ? fresh.filter(({ side }) => side !== last) : fresh;
}

const winner = ({ points, scenario }: Skirmish): string | undefined =>
  SIDES.find((side) => points.filter((point) => point === side).length >= scenario.options.goal);

const ask = (kind: string, by: string, events: Choice[]): Question => ({
  type: 'question',
  kind,
  by,
  rule: `skirmish.${kind}`,
  events,
});

const table = kit.tableParts(kit.plainAbilities<Skirmish>('skirmish.ability', DIE));

export const guards = {
  ...table.guards,
  allHaveActed: (game: Skirmish) => dueUnits(game).length === 0,
  unitIsDefeated: (game: Skirmish) => active(game).hp === 0,
  goalIsReached: (game: Skirmish) => winner(game) !== undefined,
  timeIsUp: (game: Skirmish) => game.round >= game.scenario.options.roundLimit,
};

export const decisions = {
  ...table.decisions,
  activation: {
    ask(game: Skirmish): Question {
      const events = dueUnits(game).map(({ id }) => ({ type: 'activate', unit: id }));
      return ask('activation', dueUnits(game)[0]?.side ?? '', events);
    },
  },
  route: kit.routeDecision((game: Skirmish) => {
    const { id, side } = active(game);
    return { unit: id, by: side, mover: kit.walker(game, id), rule: 'skirmish.move', routeMatters: false };
  }),
  strike: {
    ask(game: Skirmish): Question {
      const { id: unit, side, at } = active(game);
      const near = game.units.filter((other) => at && other.at && straightDistance(at, other.at) === 1);
      const events = near
        .filter((foe) => foe.side !== side)
        .map(({ id }) => ({ type: 'target', target: id }));
      return { ...ask('strike', side, [...events, { type: 'hold' }]), unit, pass: { type: 'hold' } };
    },
  },
};

export const actions = {
  ...table.actions,
  beginRound(game: Skirmish, note: kit.Note): Skirmish {
    note({ type: 'round-started', rule: 'skirmish.activation', round: game.round + 1 });
    return { ...game, round: game.round + 1, activated: [] };
  },
  activate(game: Skirmish, note: kit.Note, { unit }: { type: 'activate'; unit: string }): Skirmish {
    note({ type: 'turn-started', rule: 'skirmish.activation', unit });
    const next = { ...game, activated: [...game.activated, unit], usedThisTurn: [] };
    return kit.setOff(next, 'activation', [active(next)]);
  },
  move(game: Skirmish, note: kit.Note, { path }: { type: 'move'; path: string[] }): Skirmish {
    note({ type: 'moved', rule: 'skirmish.move', unit: active(game).id, from: active(game).at, path });
    return kit.withUnit(game, { ...active(game), at: path.at(-1) ?? null });
  },
  attack(game: Skirmish, note: kit.Note, { target }: { type: 'target'; target: string }): Skirmish {
    const { id, dice } = active(game);
    note({ type: 'attacked', rule: 'skirmish.strike', unit: id, target });
    return kit.startRoll({ ...game, target }, note, id, 'skirmish.strike', Array(dice).fill(DIE));
  },
  hit(game: Skirmish, note: kit.Note): Skirmish {
    const hit = { unit: game.target, amount: kit.totalOf(game.roll?.shown ?? []), by: active(game).id };
    return kit.dealDamage({ ...game, roll: null }, note, { ...hit, rule: 'skirmish.strike' });
  },
  scoreRelic(game: Skirmish, note: kit.Note): Skirmish {
    const side = game.units.find(({ at }) => at === game.scenario.relic)?.side;
    if (side) note({ type: 'scored', rule: 'skirmish.relic', side });
    return side ? { ...game, points: [...game.points, side] } : game;
  },
  win: (game: Skirmish, note: kit.Note) =>
    kit.endGame(game, note, 'skirmish.relic', 'won', { winner: winner(game) }),
  draw: (game: Skirmish, note: kit.Note) => kit.endGame(game, note, 'skirmish.relic', 'drawn'),
};
