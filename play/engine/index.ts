import type { AnyStateMachine } from 'xstate';
import { isRulesMachine } from '../choices.js';
import type { Engine } from './engine.js';
import { onActor } from './on-actor.js';
import { onTable } from './on-table.js';

const engines = new WeakMap<AnyStateMachine, Engine>();

/** The fastest engine that plays exactly as the machine does. One from `provide()` has parts that only XState can run. */
export function engineOf(machine: AnyStateMachine): Engine {
  const engine: Engine =
    engines.get(machine) ??
    (isRulesMachine(machine) && machine.provided.length === 0 ? onTable(machine.rulebook) : onActor(machine));
  engines.set(machine, engine);
  return engine;
}
