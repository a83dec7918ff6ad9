import type { Choice, Question } from 'battlechart';
import { boardOf, routeDecision } from 'battlechart/kit';
import { type Mover, straightDistance } from 'battlechart/pathing';
import { active, BANDS, type Band, type Skirmish, standing, type Unit } from './game.js';

/** skirmish.alternate */
function dueUnits(game: Skirmish): Unit[] {
  const fresh = standing(game).filter(({ id }) => !game.activated.includes(id));
  const last = game.activated.length > 0 ? active(game).band : BANDS[game.round % 2];
  return fresh.some(({ band }) => band !== last) ? fresh.filter(({ band }) => band !== last) : fresh;
}

export function winner(game: Skirmish): Band | undefined {
  const isAlone = (band: Band) => standing(game).every((unit) => unit.band === band);
  const winners = BANDS.filter((band) => game.score[band] >= game.scenario.options.goal || isAlone(band));
  return winners.length === 1 ? winners[0] : undefined;
}

export function mover(game: Skirmish, { at, move }: Unit): Mover {
  const units = game.units.flatMap((other) => (other.at && other.at !== at ? [{ at: other.at }] : []));
  return { kind: 'walker', board: boardOf(game), from: at ?? '', move, units };
}

export const guards = {
  allHaveActed: (game: Skirmish) => dueUnits(game).length === 0,
  unitIsDefeated: (game: Skirmish) => active(game).hp === 0,
  aBandHasWon: (game: Skirmish) => winner(game) !== undefined,
  timeIsUp: (game: Skirmish) => game.round >= game.scenario.options.roundLimit,
};

function ask(kind: string, by: string, events: Choice[]): Question {
  return { type: 'question', kind, by, rule: `skirmish.${kind}`, events };
}

export const decisions = {
  alternate: {
    ask(game: Skirmish): Question {
      const due = dueUnits(game);
      return ask(
        'alternate',
        due[0]?.band ?? '',
        due.map(({ id }) => ({ type: 'activate', unit: id })),
      );
    },
  },
  route: routeDecision((game: Skirmish) => {
    const unit = active(game);
    return {
      unit: unit.id,
      by: unit.band,
      mover: mover(game, unit),
      rule: 'skirmish.move',
      routeMatters: false,
    };
  }),
  strike: {
    ask(game: Skirmish): Question {
      const { id: unit, band, at } = active(game);
      const foes = game.units.filter(
        (foe) => foe.band !== band && at && foe.at && straightDistance(at, foe.at) === 1,
      );
      const pass = { type: 'hold' };
      return {
        ...ask('strike', band, [...foes.map(({ id }) => ({ type: 'target', target: id })), pass]),
        unit,
        pass,
      };
    },
  },
};
