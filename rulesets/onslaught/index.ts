import { endingMet } from '../../guards/onslaught/endings.js';
import { figureCalled, isInPlay, isUnit } from '../../guards/onslaught/figures.js';
import { waveAbilities } from '../../guards/onslaught/in-force.js';
import { moverOf } from '../../guards/onslaught/mover.js';
import { winnerOf } from '../../guards/onslaught/wave.js';
import {
  createOnslaughtMachine,
  ONSLAUGHT_VERSION,
  type OnslaughtMachine,
  onslaughtKit,
  onslaughtMachine,
} from '../../machines/onslaught/machine.js';
import { onslaughtFlowRules } from '../../machines/onslaught/own-flow.js';
import { mergeTranslations } from '../../model/catalogue.js';
import { type Refusal, refusal } from '../../model/decision.js';
import { type OnslaughtScenario, teamOf } from '../../model/onslaught/scenario.js';
import type { Wave } from '../../model/onslaught/wave.js';
import type { Mover } from '../../pathing/mover.js';
import type { HasReadings } from '../../play/readings/parts.js';
import type { RuleSet } from '../../play/rule-set.js';
import { checkOnslaught } from '../../scenario/onslaught/check.js';
import { onslaughtDialect } from '../../scenario/onslaught/dialect.js';
import { onslaughtSchema } from '../../scenario/onslaught/schema.js';
import { surveyWave } from '../../scenario/onslaught/survey.js';
import { warnOfOnslaught } from '../../scenario/onslaught/warnings.js';
import { onslaughtRules } from '../../texts/en/onslaught-rules.js';
import { ONSLAUGHT_SENTENCE_WORDS, ONSLAUGHT_TEXTS } from '../../texts/index.js';
import { type Extensible, type Extension, extensible } from '../extension.js';
import { forScenarioBy } from '../for-scenario.js';
import { sentencesOf } from '../sentences.js';

import { onslaughtOutlook } from './outlook.js';
import { onslaughtReadings } from './readings.js';
import { onslaughtScene } from './scene.js';
import { onslaughtStarter } from './starter.js';
import { rateOnslaught } from './tactics.js';

export interface OnslaughtRuleSet
  extends RuleSet<OnslaughtScenario, Wave, OnslaughtMachine>,
    HasReadings<OnslaughtScenario>,
    Extensible<Wave, OnslaughtRuleSet> {}

/** A unit deep in a stack is answered as if it were on top, and one in a group moves as its top minion. */
function moveOf(game: Wave, id: string): Mover | Refusal {
  const figure = figureCalled(game, id);
  if (!figure) return refusal('table.choices', 'no-such-unit');
  if (!isUnit(figure)) return refusal('move.route', 'never-moves', { unit: id });
  const above = game.units.find(({ beneath }) => beneath === id);
  if (above) return moveOf(game, above.id);
  return isInPlay(figure) ? moverOf(game, figure) : refusal('move.route', 'not-on-map', { unit: id });
}

/** wave.gate-falls and wave.own-end. No other ending has a winner. */
function verdictOn(game: Wave, side: string): 'won' | 'lost' | undefined {
  const faction = game.scenario.factions.find(({ id }) => id === side);
  const byEnding = game.outcome === 'victory' ? endingMet(game)?.winner : undefined;
  const winner = game.outcome === 'gate-fallen' ? winnerOf(game) : byEnding;
  if (!faction || winner === undefined) return undefined;
  return teamOf(faction) === winner ? 'won' : 'lost';
}

/** What the rules leave open for an AI faction is put to a player, if there is one. */
function playersOf({ scenario: { factions } }: Wave): string[][] {
  const players = factions.filter(({ control }) => control === 'player');
  const deciding = players.length > 0 ? players : factions;
  return [...new Set(deciding.map(teamOf))].map((team) =>
    deciding.filter((faction) => teamOf(faction) === team).map(({ id }) => id),
  );
}

const forScenario = forScenarioBy(onslaughtFlowRules);

function createOnslaught(extension?: Extension<Wave>): OnslaughtRuleSet {
  const kit = onslaughtKit(extension);
  const dialect = onslaughtDialect(kit, waveAbilities, extension);
  return {
    id: 'onslaught',
    ...ONSLAUGHT_VERSION,
    machine: extension ? createOnslaughtMachine(kit, extension) : onslaughtMachine,
    rules: { ...onslaughtRules, ...extension?.rules },
    texts: mergeTranslations(ONSLAUGHT_TEXTS, extension?.phrases),
    sentences: {
      ...sentencesOf(waveAbilities, ONSLAUGHT_SENTENCE_WORDS),
      survey: (scenario: OnslaughtScenario) => surveyWave(scenario, dialect),
    },
    readings: onslaughtReadings(kit.skills),
    outcomes: ['gate-fallen', 'wave-over', 'stalemate', 'unfinished'],
    schema: (fields) => onslaughtSchema(fields, dialect),
    check: (scenario) => checkOnslaught(scenario, dialect),
    warn: (scenario) => warnOfOnslaught(scenario, dialect),
    rate: rateOnslaught,
    forScenario,
    verdict: verdictOn,
    players: playersOf,
    outlook: onslaughtOutlook,
    scene: onslaughtScene,
    starter: onslaughtStarter,
    verifiedAs: 'onslaught',
    pieceFields: ['target', 'landmark', 'unit'],
    mover: moveOf,
    ...extensible('onslaught', kit, extension, createOnslaught),
  };
}

/** One wave of an onslaught, as a value. */
export const onslaught: OnslaughtRuleSet = createOnslaught();
