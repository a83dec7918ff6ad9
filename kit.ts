// The entry `battlechart/kit`: the parts from which a rule set of one's own is built.

export { startRoll } from './actions/dice.js';
export { endGame } from './actions/table.js';
export { setOff } from './actions/triggers.js';
export { routeDecision } from './guards/routes.js';
export { defineMachine } from './machines/define.js';
export { resolving } from './machines/resolving.js';
export { tableParts } from './machines/table-parts.js';
export type { Ability, AbilityRules, Effect, Skill } from './model/ability.js';
export type { Decision } from './model/decision.js';
export { totalOf } from './model/dice.js';
export { newGame, unitOf, withUnit } from './model/game.js';
export type { Note } from './model/journal.js';
export { dealDamage, type PlainUnit, plainAbilities, walker } from './rulesets/plain-units.js';
export { abilitiesField } from './scenario/ability-fields.js';
export { checkHex, checkPieces } from './scenario/checks.js';
export type { Fields, ScenarioOf } from './scenario/fields.js';
