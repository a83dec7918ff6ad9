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
  callOffEngage,
  closeEngage,
  declareAttacks,
  exhaustSlot,
  explainPriority,
  keepTargets,
  rerollMisses,
  rollPlainDice,
  strikeTarget,
  takeTarget,
  takeTargetsByPriority,
  triggerAfterEngage,
  triggerTargeting,
} from '../../actions/battle/engage.js';
import { dropExtras, spendExtraAttack, spendExtraMove } from '../../actions/battle/extras.js';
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
import {
  beginTurn,
  closeTurn,
  forgoEngage,
  forgoMove,
  passTurn,
  passTurnClockwise,
  recover,
  triggerAfterMove,
  triggerBeforeMove,
  triggerEndOfTurn,
  triggerStartOfTurn,
  useAbility,
} from '../../actions/battle/turn.js';
import { actionDecision } from '../../guards/battle/adventurer-turn.js';
import {
  cannotMove,
  engageIsForbidden,
  engageIsOff,
  engageIsSpent,
  hasExtraMove,
  hasNoExtras,
  isFurtherEngage,
  turnLimitIsReached,
} from '../../guards/battle/allowance.js';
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
  hasDiceToSlot,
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
import { fighterRouteDecision, isMarcher } from '../../guards/battle/moving.js';
import {
  hasNoTarget,
  hasTarget,
  isDefensive,
  nobodyIsTargeted,
  priorityLeavesNoTie,
  rushes,
  targetDecision,
  targetsAreTaken,
} from '../../guards/battle/targets.js';
import { actsAfterMoving, actsBeforeMoving, targetingIsNoticed } from '../../guards/battle/timings.js';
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
      actsAfterMoving,
      actsBeforeMoving,
      adventurerIsDue,
      allDiceFitSlots,
      cannotMove,
      carriesTheTokens,
      companionIsOnMap,
      diceAreChosen,
      engageIsForbidden,
      engageIsOff,
      engageIsSpent,
      entranceIsFull,
      everyoneIsPlaced,
      hasDiceToSlot,
      hasExtraMove,
      hasNoExtras,
      hasNoTarget,
      hasTarget,
      isDefensive,
      isFatigueRound,
      isFirstRound,
      isFurtherEngage,
      isMarcher,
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
      targetingIsNoticed,
      targetsAreTaken,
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
      callOffEngage,
      closeEngage,
      closeTurn,
      collectTokensUnderfoot,
      coolAllDice,
      coolDie,
      declareAttacks,
      deploy,
      dropExtras,
      endAsWritten,
      exhaustSlot,
      explainPriority,
      fightOn,
      forgoEngage,
      forgoMove,
      holdGround,
      keepTargets,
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
      slotAllDice,
      slotDie,
      spendExtraAttack,
      spendExtraMove,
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
      triggerAfterMove,
      triggerBeforeMove,
      triggerEndOfRound,
      triggerEndOfTurn,
      triggerStartOfBattle,
      triggerStartOfRound,
      triggerStartOfTurn,
      triggerTargeting,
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
