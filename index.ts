export {
  type BattleGuard,
  type BattleMachine,
  type BattleTag,
  battleMachine,
} from './machines/battle/machine.js';
export { battleMachineFor } from './machines/battle/own-flow.js';
export {
  type OnslaughtGuard,
  type OnslaughtMachine,
  type OnslaughtTag,
  onslaughtMachine,
} from './machines/onslaught/machine.js';
export { onslaughtMachineFor } from './machines/onslaught/own-flow.js';
export type { Battle, BattleEvent } from './model/battle/battle.js';
export type { BattleEntry } from './model/battle/entries.js';
export type { BattleScenario } from './model/battle/scenario.js';
export type { Choice, Question, Refusal } from './model/decision.js';
export type { Correction, Game, GameInput, Scenario } from './model/game.js';
export type { Entry } from './model/journal.js';
export { nameIn } from './model/names.js';
export type { WaveEntry } from './model/onslaught/entries.js';

export type { OnslaughtScenario } from './model/onslaught/scenario.js';
export type { OnslaughtEvent, Wave } from './model/onslaught/wave.js';
export type { Scene } from './model/scene.js';
export type { BotName } from './play/bot-names.js';
export { type Bot, createBot } from './play/bots.js';
export { catalogue } from './play/catalogue.js';
export { checkLanguage, type LanguageFault } from './play/check-language.js';
export { choices, view, whyNot } from './play/choices.js';
export { describe, describeChoice } from './play/describe.js';
export { describeProblem } from './play/describe-problem.js';
export { type Language, withLanguage } from './play/languages.js';
export type { OwnBot } from './play/own-bot.js';
export { type PlayerView, playerView } from './play/player-view.js';
export { boardChoices } from './play/pointing.js';
export { formatRecord, type GameRecord } from './play/record.js';
export { type Divergence, replay } from './play/replay.js';
export type { RuleSet } from './play/rule-set.js';
export { type Bots, createBots } from './play/seating.js';
export { describeAbility } from './play/sentences/ability.js';
export { type LightSession, Session } from './play/session.js';
export { battle } from './rulesets/battle/index.js';
export { onslaught } from './rulesets/onslaught/index.js';
export { parseRecord, parseScenario } from './rulesets/parse.js';
export { formatProblem, type Problem } from './scenario/problem.js';
