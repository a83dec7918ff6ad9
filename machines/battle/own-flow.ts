import { forgetLevel, passTurnByInitiative } from '../../actions/battle/initiative.js';
import { setOff } from '../../actions/battle/timings.js';
import { battleAbilities } from '../../guards/battle/in-force.js';
import {
  initiativeDecision,
  isAdventurersTurn,
  isCompanionsTurn,
  unitsDue,
} from '../../guards/battle/initiative.js';
import { remembered } from '../../guards/legality.js';
import type { Battle, BattleEvent } from '../../model/battle/battle.js';
import type { Scenario } from '../../model/game.js';
import type { FlowStep } from '../../model/house-rules.js';
import { own } from '../../model/json.js';
import type { Phase } from '../flow.js';
import { type Additions, entering, type FlowRules, machineFor } from '../own-flow.js';
import { adventurerTurn } from './adventurer-turns.js';
import { battleChart } from './chart.js';
import { companionTurn, deployingLate } from './companion-turns.js';
import { enemyTurn } from './enemy-turns.js';
import { type BattleMachine, battleMachine } from './machine.js';
import { STOCK_FLOW } from './round.js';
import { END_AFTER_TURN } from './steps.js';

function turns(step: FlowStep, { guards, actions, decisions }: Additions<Battle, BattleEvent>): Phase {
  const earlier = Object.keys(decisions).length;
  const copy = earlier === 0 ? '' : `-${earlier + 1}`;
  const [nobodyIsDue, order] = [`nobodyIsDue${copy}`, `initiative${copy}`];
  Object.assign(guards, {
    [nobodyIsDue]: (game: Battle) => unitsDue(game, step).length === 0,
    isAdventurersTurn,
    isCompanionsTurn,
  });
  actions.passTurnByInitiative = passTurnByInitiative;
  decisions[order] = remembered(initiativeDecision(step));
  const out = '#nextUnit';
  return (next) => ({
    id: 'turns',
    description: 'Units of every kind take their turns, the highest number first.',
    rules: ['battle.round.turns'],
    tags: ['phase'],
    entry: ['beginPhase'],
    initial: 'nextUnit',
    states: {
      nextUnit: {
        id: 'nextUnit',
        description: 'The party orders units whose numbers are equal.',
        rules: ['battle.round.turns'],
        entry: ['closeTurn'],
        always: [END_AFTER_TURN, { guard: nobodyIsDue, target: next }],
        asks: order,
        on: { 'take-turn': { actions: ['passTurnByInitiative'], target: 'byKind' } },
      },
      byKind: {
        description: 'Each kind of unit takes its turn in its own way.',
        rules: ['battle.round.turns'],
        always: [
          { guard: 'isAdventurersTurn', target: 'adventurerTurn' },
          { guard: 'isCompanionsTurn', target: 'deployingLate' },
          { target: 'enemyTurn' },
        ],
      },
      adventurerTurn: adventurerTurn(out),
      deployingLate: deployingLate(out),
      companionTurn: companionTurn(out),
      enemyTurn: enemyTurn(out),
    },
  });
}

export const battleFlowRules: FlowRules<Battle, BattleEvent> = {
  stock: STOCK_FLOW,
  furtherPhases: ['turns'],
  chart: battleChart,
  phaseFor(step, _, additions) {
    const phase = step.phase === 'turns' ? turns(step, additions) : own(STOCK_FLOW, step.phase);
    additions.actions.forgetLevel = forgetLevel;
    return phase && entering(phase, 'forgetLevel');
  },
  ownEntry: ['beginPhase', 'forgetLevel'],
  setOff: (game, timing) => setOff(game, timing, game.units),
  holds: (game, formula) => battleAbilities.evaluator.holds(formula, { game }),
  endingTarget: ({ outcome }) => `#${outcome}`,
};

/** The machine with this scenario's own flow and endings, or `battleMachine` if it has none. It needs no parser. */
export function battleMachineFor(scenario: Scenario): BattleMachine {
  return machineFor(battleMachine, battleFlowRules, scenario);
}
