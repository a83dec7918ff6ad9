import { unitOf } from '../../model/game.js';
import { most } from '../../model/lists.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import type { Property } from '../property.js';
import { idsOf, listOf, sameItems } from '../reading.js';
import { momentsOf, ofType } from './journal.js';
import { canDamage, firstPriority, targetsOf } from './targets.js';
import { hasStruck, isActive, isAi, type PlayedTurn, partiesTo, turnsOf, unitsOf } from './turns.js';

type PropertyCheck = Property<Wave>['check'];

/** Those that have fired, and those whose time to fire is not past: it is once a later opponent has begun. */
function opposingSpires(state: Wave, turn: PlayedTurn, line = Infinity): Figure[] {
  const seatOf = ({ faction }: Figure): number =>
    state.scenario.factions.findIndex(({ id }) => id === faction);
  const fired = ofType(turn.during('spiresFire'), 'attacked')
    .filter((shot) => shot.line < line)
    .map((shot) => partiesTo(shot)[0]);
  const latest = most(fired.map(seatOf));
  const firedIds = new Set(idsOf(fired));
  const { id, team = id } = turn.faction;
  return state.units.filter(
    (one) =>
      one.kind === 'spire' &&
      one.at !== null &&
      one.team !== team &&
      (seatOf(one) >= latest || firedIds.has(one.id)),
  );
}

/** Whenever one of these is to pick a target, it is offered just those. */
function offersTargets(
  isJudged: (state: Wave, attacker: Figure) => boolean,
  expectedOf: typeof firstPriority,
): PropertyCheck {
  return (game, expect) => {
    for (const asked of turnsOf(game).flatMap((turn) => turn.asked.filter(({ kind }) => kind === 'target'))) {
      const attacker = unitOf(asked.state, asked.unit ?? '');
      if (!isJudged(asked.state, attacker)) continue;
      const offered = asked.events.map(({ target }) => target);
      const expected = idsOf(expectedOf(asked.state, attacker));
      expect(
        sameItems(offered, expected),
        `${attacker.id} may strike ${listOf(offered)}, and not ${listOf(expected)}`,
        asked,
      );
    }
  };
}

/** Once the stage is over, each of these that has a target has struck. */
function mustStrike(
  stage: 'spiresFire' | 'attack',
  bound: (state: Wave, turn: PlayedTurn) => Figure[],
): PropertyCheck {
  return (game, expect) => {
    for (const turn of turnsOf(game).filter(({ isWhole }) => isWhole)) {
      const { state, at } = turn.after(stage);
      for (const figure of bound(state, turn)) {
        const isDone = hasStruck(game, turn, figure);
        const targets = isDone ? [] : idsOf(targetsOf(state, figure));
        if (isDone || targets.length > 0)
          expect(isDone, `${figure.id} did not strike ${listOf(targets)}`, at);
      }
    }
  };
}

/** Whenever an event of this type is on offer, it is offered for just those who are due. */
function offersTurns(
  type: string,
  dueOf: (ready: Figure[], kind: string) => Figure[],
  all: typeof opposingSpires,
): PropertyCheck {
  return (game, expect) => {
    for (const turn of turnsOf(game)) {
      for (const asked of turn.asked) {
        const offered = asked.events.filter((event) => event.type === type).map(({ unit }) => unit);
        if (offered.length === 0) continue;
        const ready = all(asked.state, turn, asked.line).filter(
          (one) =>
            isActive(one) &&
            !hasStruck(game, turn, one, asked.line) &&
            targetsOf(asked.state, one).length > 0,
        );
        const due = idsOf(dueOf(ready, asked.kind));
        expect(sameItems(offered, due), `${listOf(offered)} may strike next, and not ${listOf(due)}`, asked);
      }
    }
  };
}

export const fightingProperties: readonly Property<Wave>[] = [
  {
    name: 'every-spire-with-a-target-fires',
    rules: ['onslaught.spires.fire', 'onslaught.spires.roll'],
    claim: 'When the spires have done, no opposing spire that has a target has yet to fire.',
    check: mustStrike('spiresFire', opposingSpires),
  },
  {
    name: 'owners-order-their-spires',
    rules: ['onslaught.spires.order', 'onslaught.spires.fire'],
    claim: 'Opponent by opponent, any spire that has a target now, and has not fired, may fire next.',
    check: offersTurns(
      'fire',
      (ready) => ready.filter(({ faction }) => faction === ready[0]?.faction),
      opposingSpires,
    ),
  },
  {
    name: 'ai-spires-follow-their-list',
    rules: ['onslaught.spires.priority'],
    claim:
      'An AI spire fires at the first level of its priority list that has a target, and the player breaks ties.',
    check: offersTargets((state, one) => one.kind === 'spire' && isAi(state, one), firstPriority),
  },
  {
    name: 'ai-units-follow-their-list',
    rules: ['onslaught.attack.priority', 'onslaught.attack.ai-hero'],
    claim:
      'An AI unit attacks the first level of its priority list that has a target, and the player breaks ties.',
    check: offersTargets((state, one) => one.kind !== 'spire' && isAi(state, one), firstPriority),
  },
  {
    name: 'players-pick-any-target',
    rules: [
      'onslaught.attack.targets',
      'onslaught.talent.flying',
      'onslaught.talent.camouflage',
      'onslaught.explore.revealed',
    ],
    claim: 'A player’s unit or spire is offered every legal target, and no other.',
    check: offersTargets((state, one) => !isAi(state, one), targetsOf),
  },
  {
    name: 'the-player-orders-attacks',
    rules: ['onslaught.attack.order', 'onslaught.talent.quick-strike'],
    claim: 'Any unit that has a target now, and has not attacked, may attack next.',
    check: offersTurns(
      'attack',
      (ready, kind) => ready.filter(({ talents }) => kind !== 'quick-strike' || talents.includes(kind)),
      unitsOf,
    ),
  },
  {
    name: 'minions-must-attack',
    rules: ['onslaught.attack.minions-must', 'onslaught.attack.ai-hero'],
    claim: 'When the attacks are over, no minion or AI hero that has a target has yet to attack.',
    check: mustStrike('attack', (state, turn) =>
      unitsOf(state, turn).filter((unit) => isActive(unit) && (unit.kind === 'minion' || isAi(state, unit))),
    ),
  },
  {
    name: 'ai-heroes-never-attack-for-nothing',
    rules: ['onslaught.attack.ai-hero'],
    claim: 'An AI hero attacks only what it can damage.',
    check(game, expect) {
      for (const attack of momentsOf(game, 'attacked')) {
        const [hero, target] = partiesTo(attack);
        if (hero.kind !== 'hero' || !isAi(attack.before, hero)) continue;
        expect(
          canDamage(attack.before, hero, target),
          `${hero.id} attacks ${target.id}, which it cannot damage`,
          attack,
        );
      }
    },
  },
];
