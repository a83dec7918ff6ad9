import { refreshAttacks, refreshMoves, refreshSpires } from '../../actions/onslaught/own-flow.js';
import { setOff } from '../../actions/onslaught/timings.js';
import { waveAbilities } from '../../guards/onslaught/in-force.js';
import type { Scenario } from '../../model/game.js';
import { own } from '../../model/json.js';
import { type OnslaughtEvent, turnOf, type Wave } from '../../model/onslaught/wave.js';
import { entering, type FlowRules, machineFor } from '../own-flow.js';
import { onslaughtChart } from './chart.js';
import { type OnslaughtMachine, onslaughtMachine } from './machine.js';
import { STOCK_FLOW } from './turn.js';

const REFRESHING = { movement: 'refreshMoves', spires: 'refreshSpires', attack: 'refreshAttacks' };

export const onslaughtFlowRules: FlowRules<Wave, OnslaughtEvent> = {
  stock: STOCK_FLOW,
  outcome: 'victory',
  chart: onslaughtChart,
  phaseFor({ phase: name }, isRepeat, { actions }) {
    Object.assign(actions, { refreshMoves, refreshSpires, refreshAttacks });
    const [phase, refresh] = [own(STOCK_FLOW, name), own(REFRESHING, name)];
    return phase && isRepeat && refresh ? entering(phase, refresh) : phase;
  },
  ownEntry: [],
  // As at the start of a turn, it is the timing of the faction whose turn it is.
  setOff: (game, timing) =>
    setOff(
      game,
      timing,
      game.units.filter(({ faction }) => faction === turnOf(game).faction),
    ),
  holds: (game, formula) => waveAbilities.evaluator.holds(formula, { game }),
  endingTarget: () => '#victory',
};

/** The machine with this scenario's own flow and endings, or `onslaughtMachine` if it has none. It needs no parser. */
export function onslaughtMachineFor(scenario: Scenario): OnslaughtMachine {
  return machineFor(onslaughtMachine, onslaughtFlowRules, scenario);
}
