import { resolveEffect } from '../../actions/effects.js';
import {
  callAttacker,
  closeStrike,
  counterFirst,
  dealDamage,
  declareTarget,
  explainTargets,
  holdBack,
  retaliate,
  rewardVictors,
  strikeIdlers,
  triggerAfterAttack,
  triggerBeforeRetaliating,
} from '../../actions/onslaught/attack.js';
import { leaveHidden, look, reveal } from '../../actions/onslaught/exploration.js';
import {
  callHeroOnTop,
  callMover,
  explainMinionOrder,
  finishMove,
  noteNeighbours,
  stay,
  takeRoute,
  triggerAfterMove,
  triggerBeforeMove,
} from '../../actions/onslaught/movement.js';
import { endAsWritten } from '../../actions/onslaught/own-flow.js';
import { landShot, rollSpireDice, triggerFired } from '../../actions/onslaught/spires.js';
import { changePlaces, walkRoute } from '../../actions/onslaught/stepping.js';
import {
  beginRound,
  beginTurn,
  endInStalemate,
  endWave,
  lightCampfire,
  measureProgress,
  stopAtRoundLimit,
  stopRunawayTurn,
  triggerArrivals,
  triggerBeforeAttacks,
  triggerEndOfTurn,
  triggerStartOfRound,
  triggerStartOfTurn,
  winByGate,
} from '../../actions/onslaught/wave.js';
import type { EffectStepGuard } from '../../guards/effect-steps.js';
import { putToAPlayer } from '../../guards/onslaught/ask.js';
import {
  aiHeroMustAttack,
  aiHeroWouldDealNoDamage,
  dutyDecision,
  heroAttackDecision,
  heroIsCompelled,
  minionMustAttack,
  nobodyCanAttack,
  nobodyCanQuickStrike,
  quickStrikeDecision,
} from '../../guards/onslaught/attackers.js';
import { ownEndingHolds } from '../../guards/onslaught/endings.js';
import {
  aiNeverExplores,
  exploreDecision,
  nothingToExplore,
  revealDecision,
} from '../../guards/onslaught/exploration.js';
import {
  earlyHeroDecision,
  heroMustDeploy,
  lateHeroDecision,
  minionDecision,
  minionsHaveMoved,
  moveIsGivenUp,
  moverIsDefeated,
  moverIsMinion,
  noHeroIsLeftToMove,
  noMinionIsLeftToMove,
} from '../../guards/onslaught/movement.js';
import {
  attackerIsDefeated,
  strikeHasSequel,
  strikeIsGivenUp,
  targetActsBeforeRetaliating,
  targetCountersFirst,
  targetRetaliates,
} from '../../guards/onslaught/retaliation.js';
import { unitRouteDecision } from '../../guards/onslaught/route.js';
import { noSpireHasTarget, spireDecision } from '../../guards/onslaught/spires.js';
import { minionsBlockEachOther } from '../../guards/onslaught/swap.js';
import { targetDecision } from '../../guards/onslaught/targets.js';
import {
  factionHasYetToPlay,
  gateFellToEffect,
  gateHasFallen,
  isCutShort,
  isStalemate,
  oneTeamIsLeftAlone,
  roundLimitIsReached,
  turnRunsAway,
  waveIsOver,
} from '../../guards/onslaught/wave.js';
import { routeGoesOn } from '../../guards/routes.js';
import type { AbilityRules } from '../../model/ability.js';
import type { Note } from '../../model/journal.js';
import type { Talents } from '../../model/onslaught/set-up.js';
import type { Wave } from '../../model/onslaught/wave.js';
import type { State } from '../chart.js';
import type { Phase } from '../flow.js';
import { tableParts } from '../table-parts.js';

/** Every name that the onslaught's chart uses, and the function behind it. */
export function onslaughtBindings(rules: AbilityRules<Wave>, talents: Talents) {
  const table = tableParts(rules);
  return {
    guards: {
      ...table.guards,
      // The chart's way out is taken only once no state within it has a way on.
      nothingIsPending: (game: Wave) => table.guards.nothingIsPending(game) && !isCutShort(game),
      gateFellToEffect,
      heroIsCompelled,
      moveIsGivenUp,
      strikeHasSequel,
      strikeIsGivenUp,
      targetActsBeforeRetaliating,
      turnRunsAway,
      aiHeroMustAttack,
      aiHeroWouldDealNoDamage,
      aiNeverExplores,
      attackerIsDefeated,
      factionHasYetToPlay,
      gateHasFallen,
      heroMustDeploy,
      isStalemate,
      minionMustAttack,
      minionsBlockEachOther,
      minionsHaveMoved,
      moverIsDefeated,
      moverIsMinion,
      nobodyCanAttack,
      nobodyCanQuickStrike,
      noHeroIsLeftToMove,
      noMinionIsLeftToMove,
      noSpireHasTarget,
      nothingToExplore,
      oneTeamIsLeftAlone,
      roundLimitIsReached,
      routeGoesOn,
      targetCountersFirst,
      targetRetaliates,
      ownEndingHolds,
      waveIsOver,
    },
    actions: {
      ...table.actions,
      resolveEffect(game: Wave, note: Note): Wave {
        const next = resolveEffect(game, note, rules);
        return isCutShort(next) && next.outcome === null ? { ...next, pending: [], firing: null } : next;
      },
      closeStrike,
      stopRunawayTurn,
      triggerAfterAttack,
      triggerArrivals,
      triggerBeforeAttacks,
      triggerBeforeRetaliating,
      triggerFired,
      triggerStartOfRound,
      beginRound,
      beginTurn,
      callAttacker,
      callHeroOnTop,
      callMover,
      changePlaces: changePlaces(rules),
      counterFirst,
      dealDamage,
      declareTarget,
      endInStalemate,
      endAsWritten,
      endWave,
      explainMinionOrder,
      explainTargets,
      finishMove,
      holdBack,
      landShot,
      leaveHidden,
      lightCampfire,
      look,
      noteNeighbours,
      measureProgress,
      retaliate,
      reveal: (game: Wave, note: Note) => reveal(game, note, talents),
      rewardVictors,
      rollSpireDice,
      stay,
      stopAtRoundLimit,
      strikeIdlers,
      takeRoute,
      triggerAfterMove,
      triggerBeforeMove,
      triggerEndOfTurn,
      triggerStartOfTurn,
      walkRoute: walkRoute(rules),
      winByGate,
    },
    decisions: {
      ...table.decisions,
      attackOrder: putToAPlayer(dutyDecision),
      earlyHero: putToAPlayer(earlyHeroDecision),
      effect: putToAPlayer(table.decisions.effect),
      explore: exploreDecision,
      heroAttack: heroAttackDecision,
      lateHero: putToAPlayer(lateHeroDecision),
      minionOrder: putToAPlayer(minionDecision),
      quickStrike: putToAPlayer(quickStrikeDecision),
      reveal: revealDecision(talents),
      route: putToAPlayer(unitRouteDecision),
      spireOrder: putToAPlayer(spireDecision),
      target: putToAPlayer(targetDecision),
    },
  };
}

type Bindings = ReturnType<typeof onslaughtBindings>;

export interface OnslaughtNames {
  readonly guard: keyof Bindings['guards'] | EffectStepGuard;
  readonly action: keyof Bindings['actions'];
  readonly decision: keyof Bindings['decisions'];
}

export type OnslaughtState = State<OnslaughtNames>;

export type OnslaughtPhase = Phase<OnslaughtNames>;
