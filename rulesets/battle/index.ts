import { PARTY } from '../../guards/battle/ask.js';
import { battleAbilities } from '../../guards/battle/in-force.js';
import { moverOf } from '../../guards/battle/moving.js';
import {
  BATTLE_VERSION,
  type BattleMachine,
  battleKit,
  battleMachine,
  createBattleMachine,
} from '../../machines/battle/machine.js';
import { battleFlowRules } from '../../machines/battle/own-flow.js';
import type { Battle } from '../../model/battle/battle.js';
import type { BattleScenario } from '../../model/battle/scenario.js';
import { mergeTranslations } from '../../model/catalogue.js';
import { refusal } from '../../model/decision.js';
import type { HasReadings } from '../../play/readings/parts.js';
import type { RuleSet } from '../../play/rule-set.js';
import { checkBattle } from '../../scenario/battle/check.js';
import { battleDialect } from '../../scenario/battle/dialect.js';
import { battleSchema } from '../../scenario/battle/schema.js';
import { surveyBattle } from '../../scenario/battle/survey.js';
import { warnOfBattle } from '../../scenario/battle/warnings.js';
import { battleRules } from '../../texts/en/battle-rules.js';
import { BATTLE_SENTENCE_WORDS, BATTLE_TEXTS } from '../../texts/index.js';
import { type Extensible, type Extension, extensible } from '../extension.js';
import { forScenarioBy } from '../for-scenario.js';
import { sentencesOf } from '../sentences.js';
import { battleOutlook } from './outlook.js';
import { battleReadings } from './readings.js';
import { battleScene } from './scene.js';
import { battleStarter } from './starter.js';
import { rateBattle } from './tactics.js';
import { battleVerdict } from './verdict.js';

export interface BattleRuleSet
  extends RuleSet<BattleScenario, Battle, BattleMachine>,
    HasReadings<BattleScenario>,
    Extensible<Battle, BattleRuleSet> {}

const forScenario = forScenarioBy(battleFlowRules);

function createBattle(extension?: Extension<Battle>): BattleRuleSet {
  const kit = battleKit(extension);
  const dialect = battleDialect(kit, battleAbilities, extension);
  return {
    id: 'battle',
    ...BATTLE_VERSION,
    machine: extension ? createBattleMachine(kit, extension) : battleMachine,
    rules: { ...battleRules, ...extension?.rules },
    texts: mergeTranslations(BATTLE_TEXTS, extension?.phrases),
    sentences: {
      ...sentencesOf(battleAbilities, BATTLE_SENTENCE_WORDS, { adventurers: 'partySize' }),
      survey: (scenario: BattleScenario) => surveyBattle(scenario, dialect),
    },
    readings: battleReadings(kit.skills),
    outcomes: ['victory', 'defeat', 'retreat', 'unfinished'],
    schema: (fields) => battleSchema(fields, dialect),
    check: (scenario) => checkBattle(scenario, dialect),
    warn: (scenario) => warnOfBattle(scenario, dialect),
    forScenario,
    rate: rateBattle,
    verdict: battleVerdict,
    players: () => [[PARTY]],
    outlook: battleOutlook,
    scene: battleScene,
    starter: battleStarter,
    turnLimitCounts: 'engaged',
    verifiedAs: 'battle',
    mover(game, id) {
      const unit = game.units.find((other) => other.id === id);
      if (!unit) return refusal('table.choices', 'no-such-unit');
      return unit.at === null
        ? refusal('battle.setup.deploy', 'not-on-map', { unit: id })
        : moverOf(game, unit);
    },
    ...extensible('battle', kit, extension, createBattle),
  };
}

/** The round-based battle, as a value. */
export const battle: BattleRuleSet = createBattle();
