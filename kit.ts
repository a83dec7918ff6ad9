// The entry `battlechart/kit`: the parts from which a rule set of one's own is built.
export { startRoll } from './actions/dice.js';
export { endGame } from './actions/table.js';
export { setOff } from './actions/triggers.js';
export { commonRecipients } from './guards/recipients.js';
export { routeDecision } from './guards/routes.js';
export { defineMachine } from './machines/define.js';
export { resolving } from './machines/resolving.js';
export { tableParts } from './machines/table-parts.js';
export type { Ability, AbilityRules, Effect, Skill } from './model/ability.js';
export { type Decision, refusal } from './model/decision.js';
export { totalOf } from './model/dice.js';
export { boardOf, newGame, unitOf, withUnit } from './model/game.js';
export type { Note } from './model/journal.js';
export { abilitiesField } from './model/reading/ability-fields.js';
export { checkPieces } from './model/reading/checks.js';
export type { Fields } from './model/reading/fields.js';
export type { Scene } from './model/scene.js';
