// A search that shares nothing with ours: states as text, every path tried, and claims as plain functions.
import { createBoard, neighbours } from '../../pathing/index.js';
import { engineOf } from '../../play/engine/index.js';

const sorted = (_, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const textOf = ({ state, game: { scenario: _, ...game } }) => JSON.stringify([state, game], sorted);

/** Every list of different hexes, each next to the last or a rift, that is short enough to be a route. */
function pathsOf({ from, move, rifts = [] }, board) {
  const paths = [];
  const grow = (path, steps) => {
    const last = path.at(-1) ?? from;
    const ways = [
      ...(steps < move ? neighbours(board, last).map((hex) => [hex, 1]) : []),
      ...(path.length > 0 && rifts.includes(last) ? rifts.map((hex) => [hex, 0]) : []),
    ];
    for (const [hex, cost] of ways) {
      if (hex === from || path.includes(hex)) continue;
      paths.push([...path, hex]);
      grow([...path, hex], steps + cost);
    }
  };
  grow([], 0);
  return paths;
}

/** The listed events, and then each path that the rules accept. */
export function legalEvents(ruleSet, position) {
  const engine = engineOf(ruleSet.machine);
  const { events, unit } = engine.ask(position);
  if (!events.some(({ type }) => type === 'move')) return events;
  const tried = pathsOf(ruleSet.mover(position.game, unit), createBoard(position.game.scenario.map));
  return [
    ...events,
    ...tried.map((path) => ({ type: 'move', path })).filter((event) => !engine.whyNot(position, event)),
  ];
}

/** Every state, nearest first, with the number of events that lead to it. */
export function everyState({ ruleSet, scenario }) {
  const engine = engineOf(ruleSet.machine);
  const all = [{ position: engine.start({ scenario, dice: 'manual' }), depth: 0 }];
  const known = new Map([[textOf(all[0].position), all[0]]]);
  for (const state of all) {
    const { position, depth } = state;
    if (position.isOver) continue;
    state.question = engine.ask(position);
    state.next = legalEvents(ruleSet, position).map((event) => {
      const next = engine.take(position, event);
      const text = textOf(next);
      if (!known.has(text)) all.push(known.set(text, { position: next, depth: depth + 1 }).get(text));
      return known.get(text);
    });
  }
  return all;
}

/** The chance of this outcome, if every choice is made to bring it about, or else at random from the list. */
export function chanceOf(states, outcome, isSought) {
  const known = new Map();
  function from(state) {
    const { position, question, next } = state;
    if (position.isOver) return Number(position.game.outcome === outcome);
    if (!known.has(state)) {
      const weights = question.weights ?? question.events.map(() => 1);
      const total = weights.reduce((sum, weight) => sum + weight);
      known.set(
        state,
        isSought && !question.chance
          ? Math.max(...next.map(from))
          : weights.reduce((sum, weight, i) => sum + (weight * from(next[i])) / total, 0),
      );
    }
    return known.get(state);
  }
  return from(states[0]);
}

/** What a complete search must say of a claim or an invariant, and the length of a shortest game that shows it. */
export function verdictOn(states, { kind, isTrue }) {
  const judged = states.filter(({ position }) => kind === 'invariant' || position.game.round > 0);
  const first = judged.find(({ position }) => isTrue(position.game) === (kind === 'possible'));
  if (kind === 'possible') return first ? { status: 'met', steps: first.depth } : { status: 'ruled-out' };
  return first ? { status: 'failed', steps: first.depth } : { status: 'proved' };
}
