import {
  coolAllDice,
  coolDie,
  payLightFatigue,
  readFaces,
  rollChosenDice,
  slotAllDice,
  slotDie,
  takeDice,
  takeForm,
} from '../../actions/battle/adventurer-dice.js';
import {
  endAsWritten,
  fightOn,
  leaveTheField,
  loseByDefeat,
  loseToMarcher,
  stopAtRoundLimit,
  stopAtTurnLimit,
  winByObjective,
} from '../../actions/battle/ending.js';
import {
  addUpDice,
  beginEngage,
  closeEngage,
  declareAttacks,
  exhaustSlot,
  explainPriority,
  rerollMisses,
  rollPlainDice,
  strikeTarget,
  takeTarget,
  takeTargetsByPriority,
  triggerAfterEngage,
} from '../../actions/battle/engage.js';
import {
  announceRush,
  beginMove,
  collectTokensUnderfoot,
  deploy,
  holdGround,
  keepWaiting,
  stay,
  walkRoute,
} from '../../actions/battle/moving.js';
import {
  beginPhase,
  beginRound,
  raiseCounter,
  sufferFatigue,
  triggerEndOfRound,
  triggerStartOfBattle,
  triggerStartOfRound,
} from '../../actions/battle/round.js';
import { recover } from '../../actions/battle/track.js';
import {
  beginTurn,
  closeTurn,
  forgoEngage,
  passTurn,
  passTurnClockwise,
  shedDaze,
  triggerEndOfTurn,
  triggerStartOfTurn,
  useAbility,
} from '../../actions/battle/turn.js';
import { actionDecision, isFurtherEngage, turnLimitIsReached } from '../../guards/battle/adventurer-turn.js';
import { preventionDecision, targetAwaitsDamage, targetCanPrevent } from '../../guards/battle/damage.js';
import {
  companionIsOnMap,
  entranceIsFull,
  everyoneIsPlaced,
  lateDeployDecision,
  placementDecision,
} from '../../guards/battle/deploying.js';
import {
  allDiceFitSlots,
  coolingDecision,
  diceAreChosen,
  diceDecision,
  rerollsMisses,
  rolledDiceAreAlike,
  slotDecision,
  slotsAreFull,
} from '../../guards/battle/dice.js';
import {
  carriesTheTokens,
  marcherIsOnMark,
  objectiveIsMet,
  ownEndingLoses,
  ownEndingWins,
  partyIsDefeated,
  retreatDecision,
  roundLimitIsReached,
  turnEndsBattle,
} from '../../guards/battle/ending.js';
import { isFatigueRound, isFirstRound } from '../../guards/battle/fatigue.js';
import { fighterRouteDecision, isMarcher, isTooDazedToEngage } from '../../guards/battle/moving.js';
import {
  hasNoTarget,
  hasTarget,
  isDefensive,
  nobodyIsTargeted,
  priorityLeavesNoTie,
  rushes,
  targetDecision,
} from '../../guards/battle/targets.js';
import {
  adventurerIsDue,
  companionOrderDecision,
  enemyOrderDecision,
  noCompanionIsDue,
  noEnemyIsDue,
} from '../../guards/battle/turn-order.js';
import { unitIsDefeated } from '../../guards/battle/units.js';
import type { EffectStepGuard } from '../../guards/effect-steps.js';
import { routeGoesOn } from '../../guards/routes.js';
import type { AbilityRules } from '../../model/ability.js';
import type { Battle } from '../../model/battle/battle.js';
import type { State } from '../chart.js';
import type { Phase } from '../flow.js';
import { tableParts } from '../table-parts.js';

/** Every name that the battle's chart uses, and the function behind it. */
export function battleBindings(rules: AbilityRules<Battle>) {
  const table = tableParts(rules);
  return {
    guards: {
      ...table.guards,
      adventurerIsDue,
      allDiceFitSlots,
      carriesTheTokens,
      companionIsOnMap,
      diceAreChosen,
      entranceIsFull,
      everyoneIsPlaced,
      hasNoTarget,
      hasTarget,
      isDefensive,
      isFatigueRound,
      isFirstRound,
      isFurtherEngage,
      isMarcher,
      isTooDazedToEngage,
      marcherIsOnMark,
      nobodyIsTargeted,
      noCompanionIsDue,
      noEnemyIsDue,
      objectiveIsMet,
      ownEndingLoses,
      ownEndingWins,
      partyIsDefeated,
      priorityLeavesNoTie,
      rerollsMisses,
      rolledDiceAreAlike,
      roundLimitIsReached,
      routeGoesOn,
      rushes,
      slotsAreFull,
      targetAwaitsDamage,
      targetCanPrevent,
      turnEndsBattle,
      turnLimitIsReached,
      unitIsDefeated,
    },
    actions: {
      ...table.actions,
      addUpDice,
      announceRush,
      beginEngage,
      beginMove,
      beginPhase,
      beginRound,
      beginTurn,
      closeEngage,
      closeTurn,
      collectTokensUnderfoot,
      coolAllDice,
      coolDie,
      declareAttacks,
      deploy,
      endAsWritten,
      exhaustSlot,
      explainPriority,
      fightOn,
      forgoEngage,
      holdGround,
      keepWaiting,
      leaveTheField,
      loseByDefeat,
      loseToMarcher,
      passTurn,
      passTurnClockwise,
      payLightFatigue,
      raiseCounter,
      readFaces,
      recover,
      rerollMisses,
      rollChosenDice,
      rollPlainDice,
      shedDaze,
      slotAllDice,
      slotDie,
      stay,
      stopAtRoundLimit,
      stopAtTurnLimit,
      strikeTarget,
      sufferFatigue,
      takeDice,
      takeForm,
      takeTarget,
      takeTargetsByPriority,
      triggerAfterEngage,
      triggerEndOfRound,
      triggerEndOfTurn,
      triggerStartOfBattle,
      triggerStartOfRound,
      triggerStartOfTurn,
      useAbility,
      walkRoute: walkRoute(rules),
      winByObjective,
    },
    decisions: {
      ...table.decisions,
      action: actionDecision(rules),
      companionOrder: companionOrderDecision,
      cooling: coolingDecision,
      dice: diceDecision(rules),
      enemyOrder: enemyOrderDecision,
      lateDeploy: lateDeployDecision,
      placement: placementDecision,
      prevention: preventionDecision,
      retreat: retreatDecision,
      route: fighterRouteDecision,
      slot: slotDecision,
      target: targetDecision(rules),
    },
  };
}

type Bindings = ReturnType<typeof battleBindings>;

export interface BattleNames {
  readonly guard: keyof Bindings['guards'] | EffectStepGuard;
  readonly action: keyof Bindings['actions'];
  readonly decision: keyof Bindings['decisions'];
}

export type BattleState = State<BattleNames>;

export type BattlePhase = Phase<BattleNames>;
