import { activeUnit, type Battle, type BattleEvent, type Unit } from '../../model/battle/battle.js';
import { type Decision, type Refusal, refusal, type Unchecked } from '../../model/decision.js';
import { askParty } from './ask.js';
import { freeEntranceHexes, isOnMap } from './units.js';

export function isWaiting(unit: Unit): boolean {
  return unit.hp > 0 && !isOnMap(unit);
}

export function companionIsOnMap(game: Battle): boolean {
  return isOnMap(activeUnit(game));
}

export function entranceIsFull(game: Battle): boolean {
  return freeEntranceHexes(game).length === 0;
}

export function everyoneIsPlaced(game: Battle): boolean {
  return !game.units.some(isWaiting);
}

function deployEvents(game: Battle, units: readonly Unit[]): BattleEvent[] {
  const hexes = freeEntranceHexes(game);
  return units.flatMap(({ id }) => hexes.map((at): BattleEvent => ({ type: 'deploy', unit: id, at })));
}

function judgeHex(game: Battle, rule: string, { type, at }: Unchecked): Refusal | undefined {
  const isBadHex = type === 'deploy' && typeof at === 'string' && !freeEntranceHexes(game).includes(at);
  return isBadHex ? refusal(rule, 'not-free-entrance', { hex: at }) : undefined;
}

/** setup.deploy: adventurers in turn order, and then the companions in any order. */
export const placementDecision: Decision<Battle, BattleEvent> = {
  ask(game) {
    const waiting = game.units.filter(isWaiting);
    const adventurer = waiting.find(({ kind }) => kind === 'adventurer');
    if (!adventurer) return askParty('deploy-companion', 'battle.setup.deploy', deployEvents(game, waiting));
    return askParty('deploy', 'battle.setup.deploy', deployEvents(game, [adventurer]), {
      unit: adventurer.id,
    });
  },
  judge: (game, event) => judgeHex(game, 'battle.setup.deploy', event),
};

export const lateDeployDecision: Decision<Battle, BattleEvent> = {
  ask(game) {
    const unit = activeUnit(game);
    return askParty('deploy', 'battle.companion.late-deploy', deployEvents(game, [unit]), { unit: unit.id });
  },
  judge: (game, event) => judgeHex(game, 'battle.companion.late-deploy', event),
};
