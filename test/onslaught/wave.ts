import { describe } from '../../play/describe.js';
import { sitDown } from '../support/table.js';

/** Red's gate is on A3 and grey's on I3. */
const FIELD = `
  . . . . . . . . .
   . . . . . . . . .
  . . . . . . . . .`;

/** A corridor, with the gates on A1 and I1. */
export const LANE = { map: '. . . . . . . . .', gates: ['A1', 'I1'] };

/** A unit stands still unless it is given a move. With no hex it is in the stack. */
const unit =
  (kind) =>
  (id, at = undefined, stats = {}) => ({
    id,
    kind,
    ...(at && { at }),
    health: 3,
    attack: 1,
    move: 0,
    ...stats,
  });

export const minion = unit('minion');
export const hero = unit('hero');
export const spire = (id, at, upgrades = ['attack'], more = {}) => ({ id, at, upgrades, ...more });
export const rift = (id, at) => ({ id, at, revealed: true, talents: ['riftwalk'] });

/**
 * Red, a player, against grey, the AI, for one round. A faction is its list of units, or its keys.
 * Grey has a minion in its stack unless it is given units, so that no campfire is lit.
 */
export function scenario({
  red = [],
  grey = {},
  others = [],
  map = FIELD,
  gates = ['A3', 'I3'],
  options = {},
  ...rest
}) {
  const keys = (faction) => (Array.isArray(faction) ? { units: faction } : faction);
  return {
    rules: 'onslaught',
    map,
    options: { roundLimit: 1, ...options },
    factions: [
      { id: 'red', control: 'player', gate: { at: gates[0] }, ...keys(red) },
      { id: 'grey', control: 'ai', gate: { at: gates[1] }, units: [minion('reserve')], ...keys(grey) },
      ...others,
    ],
    ...rest,
  };
}

/** The same, with red run by the AI and grey by a player. */
export function reversed({ red, grey = {}, ...rest }) {
  const run = (control, faction) => ({ ...(Array.isArray(faction) ? { units: faction } : faction), control });
  return { ...rest, red: run('ai', red), grey: run('player', grey) };
}

const cited = (item) => `${describe(item)} [${item.rule.replace('onslaught.', '')}]`;

const ROUTINE = ['decided', 'round-started', 'turn-started', 'stayed', 'ability-used', 'ended'];
const isNews = ({ type, kind }) => !ROUTINE.includes(type) && kind !== 'minion-order';

export function wave(spec, settings = {}) {
  const table = sitDown(scenario(spec), settings);
  return Object.assign(table, {
    /** Declines, or takes the first choice, until this is the question. */
    to: (kind) => table.until(({ question }) => question?.kind === kind),
    /** The entries of these types, in words and with their rules. */
    said: (...types) => table.entries(...types).map(cited),
    /** What has happened in a turn, counted from 0. */
    news(turn = 0) {
      let current = -1;
      const inTurn = table.entries().filter(({ type }) => {
        if (type === 'turn-started') current += 1;
        return current === turn;
      });
      return inTurn.filter(isNews).map(cited);
    },
    /** The question in words, who answers it, and the ids or types that it offers. */
    asked() {
      const { by, events, pass } = table.question;
      const name = (event) =>
        event.landmark ??
        event.unit ??
        event.target ??
        event.at ??
        event.option ??
        event.path?.join(' ') ??
        event.type;
      return [
        `${by}: ${cited(table.question)}`,
        ...events.map((event) => (event === pass ? `(${name(event)})` : name(event))),
      ];
    },
    refusal(event) {
      const refused = table.whyNot(event);
      return refused && cited(refused);
    },
    figure: (id) => table.game.units.find((figure) => figure.id === id),
  });
}

export const move = (...path) => ({ type: 'move', path });
export const call = (unit) => ({ type: 'move-unit', unit });
export const attack = (unit) => ({ type: 'attack', unit });
export const fire = (unit) => ({ type: 'fire', unit });
export const aim = (target) => ({ type: 'target', target });
export const only = (type) => ({ type });

export const dummy = (id, at, stats = {}) => minion(id, at, { attack: 0, ...stats });
export const gifted = (id, at, talent, stats = {}) => minion(id, at, { talents: [talent], ...stats });
export const [accept, decline] = [only('effect.accept'), only('effect.decline')];
export const hpOf = (table, ...ids) => ids.map((id) => table.figure(id).hp);
/** The ids of those that have attacked or fired, each with its target. */
export const strikes = (table) => table.entries('attacked').map(({ unit, target }) => `${unit} ${target}`);
