// The chart of a scenario that has a flow or endings of its own.
import type { AnyStateMachine } from 'xstate';
import { watcher } from '../guards/watching.js';
import type { Choice, Decision } from '../model/decision.js';
import type { Game, Scenario } from '../model/game.js';
import { type FlowStep, type HouseEnding, type HouseScenario, houseRuleId } from '../model/house-rules.js';
import type { Note } from '../model/journal.js';
import { remembering } from '../model/remembering.js';
import type { Action, Branch, Guard, Names, State } from './chart.js';
import { checkChart } from './dialect.js';
import { MISFIT, named, type Phase, type StockFlow } from './flow.js';
import { resolving } from './resolving.js';
import { createMachine } from './xstate/create.js';
import type { RulesMachine, Typing } from './xstate/rules-machine.js';

/** The guards, actions and decisions that a flow adds to its rule set's, by name. */
export interface Additions<G, E extends Choice> {
  readonly guards: Record<string, Guard<G>>;
  readonly actions: Record<string, Action<G>>;
  readonly decisions: Record<string, Decision<G, E>>;
}

/** How one rule set's chart is put together. */
export interface FlowRules<G, E extends Choice> {
  readonly stock: StockFlow;
  /** The rule set's phases that are not in its stock flow. */
  readonly furtherPhases?: readonly string[];
  /** The outcome of its endings, if it is not one that every game of the rule set can have. */
  readonly outcome?: string;
  chart(flow: readonly Phase[], endings: readonly Branch<Names>[]): State<Names>;
  /** A stock phase as this step has it, or nothing for a phase of the designer's own. `isRepeat`: it has come before. */
  phaseFor(step: FlowStep, isRepeat: boolean, additions: Additions<G, E>): Phase | undefined;
  /** What a phase of the designer's own does before its abilities are set off. */
  readonly ownEntry: readonly string[];
  setOff(game: G, timing: string): G;
  holds(game: G, formula: string): boolean;
  endingTarget(ending: HouseEnding): string;
}

/** The names of several guards are joined by " and ", so no one name may hold it. */
const nameOf = (words: string): string => words.replaceAll(' and ', ' && ');

export const conditionName = (formula: string): string => nameOf(`if ${formula}`);
export const endingName = ({ name }: HouseEnding, index: number): string =>
  nameOf(`ending ${index + 1}: ${name}`);
export const announcingName = (index: number): string => `announce step ${index + 1}`;
export const triggeringName = (phase: string): string => `trigger ${phase}`;

/** A key has no dot, is not one that every object has, and is no number, since numbers would sort first. */
export function keyOf(phase: string): string {
  const key = phase.replace(/[.#\\\s]+/g, '-');
  return key in {} || /^\d+$/.test(key) ? `${key}-phase` : key;
}

function ownPhase<G, E extends Choice>(
  id: string,
  rules: FlowRules<G, E>,
  { phase }: FlowStep,
  { actions }: Additions<G, E>,
): Phase {
  actions[triggeringName(phase)] = (game) => rules.setOff(game, phase);
  const cited = [houseRuleId(id, phase, 'phase')];
  return (next) => ({
    id: `own-${keyOf(phase)}`,
    key: keyOf(phase),
    description: 'A phase of this scenario’s own.',
    rules: cited,
    tags: ['phase'],
    entry: rules.ownEntry,
    initial: 'effects',
    states: {
      effects: resolving<string, string>({
        description: 'The abilities with this timing resolve.',
        rules: cited,
        entry: [triggeringName(phase)],
        after: [{ target: next }],
      }),
    },
  });
}

/** The phase, with one more action as it is entered. */
export function entering(phase: Phase, action: string): Phase {
  return (next) => {
    const state = phase(next);
    return { ...state, entry: [action, ...(state.entry ?? [])] };
  };
}

/** The phase, with a first state that passes over it unless its condition holds, and else announces it. */
function opened(phase: Phase, guard: string | undefined, announce: string | undefined): Phase {
  return (next) => {
    // A phase that is passed over does nothing, and its condition reads the game as it was before.
    const { entry = [], ...state } = phase(next);
    const begin = {
      guard,
      actions: announce === undefined ? entry : [...entry, announce],
      target: state.initial,
    };
    const opening = {
      description: 'The phase is played if its condition holds.',
      rules: ['table.flow'],
      always: guard === undefined ? [begin] : [begin, { target: next }],
    };
    return { ...state, initial: 'opening', states: { opening, ...state.states } };
  };
}

function phasesFor<G, E extends Choice>(
  id: string,
  rules: FlowRules<G, E>,
  steps: readonly FlowStep[],
  additions: Additions<G, E>,
): Phase[] {
  return steps.map((step, index) => {
    const { phase: name, if: condition, text } = step;
    const stock = rules.phaseFor(step, steps.findIndex(({ phase }) => phase === name) < index, additions);
    const phase = named(name, stock ?? ownPhase(id, rules, step, additions));
    if (condition === undefined && text === undefined) return phase;
    if (condition !== undefined) {
      additions.guards[conditionName(condition)] = (game) => {
        watcher?.checkingPhase((formula) => rules.holds(game, formula));
        return rules.holds(game, condition);
      };
    }
    if (text !== undefined) {
      additions.actions[announcingName(index)] = (game: G, note: Note) => {
        note({ type: 'announced', rule: stock ? 'table.flow' : houseRuleId(id, name, 'phase'), text });
        return game;
      };
    }
    return opened(phase, condition && conditionName(condition), text && announcingName(index));
  });
}

/** All of a scenario that its chart depends on. */
function shapeOf({ flow, endings }: HouseScenario): string {
  return flow === undefined && !endings?.length ? '' : JSON.stringify([flow, endings]);
}

function reshaped<G extends Game, E extends Choice, T extends Typing>(
  machine: RulesMachine<G, E, T>,
  rules: FlowRules<G, E>,
  scenario: HouseScenario,
): RulesMachine<G, E, T> {
  const { rulebook } = machine;
  const { flow = Object.keys(rules.stock).map((phase) => ({ phase })), endings = [] } = scenario;
  const additions: Additions<G, E> = { guards: {}, actions: {}, decisions: {} };
  const branches = endings.map((ending, index) => {
    additions.guards[endingName(ending, index)] = (game) => {
      watcher?.checkingEnding(ending, (formula) => rules.holds(game, formula));
      return rules.holds(game, ending.if);
    };
    return {
      guard: endingName(ending, index),
      actions: ['endAsWritten'],
      target: rules.endingTarget(ending),
    };
  });
  const shape = shapeOf(scenario);
  const own = rules.chart(phasesFor(rulebook.id, rules, flow, additions), branches);
  // The ways out that were added to the chart stay, with their final states.
  const chart = {
    ...own,
    always: rulebook.chart.always,
    states: { ...rulebook.chart.states, ...own.states },
  };
  const changed = {
    ...rulebook,
    chart,
    whyNotPlay: (other: Scenario) => (shapeOf(other) === shape ? undefined : MISFIT),
    guards: { ...rulebook.guards, ...additions.guards },
    actions: { ...rulebook.actions, ...additions.actions },
    decisions: { ...rulebook.decisions, ...additions.decisions },
  };
  checkChart(changed);
  return createMachine<G, E, T>(changed).providedAs(machine);
}

const machineOnce = remembering<AnyStateMachine, AnyStateMachine>();

/** The machine with this scenario's flow and endings in place of its own, and with all else as it was. */
export function machineFor<G extends Game, E extends Choice, T extends Typing>(
  machine: RulesMachine<G, E, T>,
  rules: FlowRules<G, E>,
  scenario: HouseScenario,
): RulesMachine<G, E, T>;
export function machineFor<G extends Game, E extends Choice>(
  machine: RulesMachine<G, E>,
  rules: FlowRules<G, E>,
  scenario: HouseScenario,
): AnyStateMachine {
  const shape = shapeOf(scenario);
  return shape === '' ? machine : machineOnce(machine, shape, () => reshaped(machine, rules, scenario));
}
