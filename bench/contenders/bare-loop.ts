import { onlyAnswer, whyNotAnswer } from '../../guards/legality.js';
import type { Action, Branch, Guard, Names, Rulebook, State } from '../../machines/chart.js';
import type { Choice, Decision } from '../../model/decision.js';
import type { Game, GameInput } from '../../model/game.js';
import type { Entry } from '../../model/journal.js';
import { must } from '../../model/json.js';

// The chart with no engine: each branch is worked out beforehand into a list of plain calls.

export interface Position<G> {
  /** The path of the innermost state. */
  readonly state: string;
  readonly game: G;
}

interface Node {
  readonly path: readonly string[];
  readonly state: State<Names>;
}

interface Step<G> {
  readonly guards: readonly Guard<G>[];
  readonly calls: readonly { readonly action: Action<G>; readonly state: string }[];
  readonly to: string;
}

interface Stop<G> {
  /** The path of the state tagged `phase` that it is in, if any. */
  readonly phase: string;
  readonly always: readonly Step<G>[];
  readonly on: ReadonlyMap<string, Step<G>>;
  readonly decision?: Decision<G>;
}

function nodesUnder(state: State<Names>, path: readonly string[] = []): Node[] {
  const children = Object.entries(state.states ?? {});
  return [{ path, state }, ...children.flatMap(([key, child]) => nodesUnder(child, [...path, key]))];
}

const NO_EVENT: Choice = { type: '' };

const nameOf = (path: readonly string[]): string => path.join('.');
const isWithin = (inner: Node, outer: Node): boolean => outer.path.every((key, i) => key === inner.path[i]);

function compile<G>({ chart, guards, actions, decisions }: Rulebook<G>): Map<string, Stop<G>> {
  const nodes = nodesUnder(chart);
  const at = (path: readonly string[]): Node =>
    must(
      nodes.find((node) => nameOf(node.path) === nameOf(path)),
      'a state',
    );
  const leafOf = (node: Node): Node =>
    node.state.initial === undefined ? node : leafOf(at([...node.path, node.state.initial]));
  const callsOf = ({ path }: Node, names: readonly string[] = []) =>
    names.map((name) => ({ action: must(actions[name], name), state: nameOf(path) }));

  function stepOf(source: Node, { guard = [], target, actions: names }: Branch<Names>): Step<G> {
    const tests = [guard].flat().map((name) => must(guards[name], name));
    if (target === undefined)
      return { guards: tests, calls: callsOf(source, names), to: nameOf(source.path) };
    const goal =
      nodes.find(({ state }) => `#${state.id}` === target) ?? at([...source.path.slice(0, -1), target]);
    const leaf = leafOf(goal);
    const entered = nodes.filter(
      (node) => isWithin(leaf, node) && (isWithin(node, goal) || !isWithin(source, node)),
    );
    const entries = entered.flatMap((node) => callsOf(node, node.state.entry));
    return { guards: tests, calls: [...callsOf(source, names), ...entries], to: nameOf(leaf.path) };
  }

  const stopAt = (node: Node): Stop<G> => ({
    phase: nameOf(
      nodes.findLast((outer) => isWithin(node, outer) && outer.state.tags?.includes('phase'))?.path ?? [],
    ),
    always: (node.state.always ?? []).map((branch) => stepOf(node, branch)),
    on: new Map(Object.entries(node.state.on ?? {}).map(([type, step]) => [type, stepOf(node, step)])),
    decision: node.state.asks === undefined ? undefined : decisions[node.state.asks],
  });
  return new Map(nodes.filter(({ state }) => !state.states).map((node) => [nameOf(node.path), stopAt(node)]));
}

/** The key in `on` that takes this event. */
export function descriptorOf({ type }: Choice): string {
  return type.startsWith('effect.') ? 'effect.*' : type;
}

type Hear = (entry: Entry) => void;

export function bareLoop<G extends Game>(rulebook: Rulebook<G>) {
  const stops = compile(rulebook);
  const stopAt = (state: string): Stop<G> => must(stops.get(state), 'a state');

  function take({ calls, to }: Step<G>, from: G, event: Choice, hear: Hear): Position<G> {
    let game = from;
    for (const { action, state } of calls) game = action(game, (fact) => hear({ state, ...fact }), event);
    return { state: to, game };
  }

  /** One step. Nothing if the event is refused. */
  function answer({ state, game }: Position<G>, event: Choice, hear: Hear): Position<G> | undefined {
    const { on, decision } = stopAt(state);
    const step = on.get(descriptorOf(event));
    return step && decision && !whyNotAnswer(decision, game, event)
      ? take(step, game, event, hear)
      : undefined;
  }

  /** One step that needs no decision. Nothing if the game waits, or is over. */
  function advance(position: Position<G>, hear: Hear): Position<G> | undefined {
    const { state, game } = position;
    const { always, decision } = stopAt(state);
    const step = always.find(({ guards }) => guards.every((guard) => guard(game)));
    if (step) return take(step, game, NO_EVENT, hear);
    const question = decision?.ask(game);
    const event = question && onlyAnswer(question);
    if (!event) return undefined;
    hear({
      type: 'decided',
      rule: 'table.only-answer',
      question: question.kind,
      unit: question.unit,
      event,
      state,
    });
    return answer(position, event, hear);
  }

  const setUp = (input: GameInput): Position<G> => ({
    state: rulebook.chart.initial ?? '',
    game: rulebook.setUp(input),
  });
  return { stops, stopAt, setUp, answer, advance };
}
