import { unitOf } from '../../model/game.js';
import { most } from '../../model/lists.js';
import { type Figure, has, hasHad, type Wave } from '../../model/onslaught/wave.js';
import type { Property } from '../property.js';
import { idsOf, listOf, sameItems } from '../reading.js';
import { allows } from './in-force.js';
import { momentsOf } from './journal.js';
import { canDamage, firstPriority, isDuty, targetsOf } from './targets.js';
import { isActive, isAi, type PlayedStage, partiesTo, stagesOf, unitsOf, wholeStagesOf } from './turns.js';

type PropertyCheck = Property<Wave>['check'];

const STRIKING = ['quickStrikes', 'spiresFire', 'attack'] as const;

/** Those whose time to fire is not past, as it is once a later opponent has begun. */
function opposingSpires(state: Wave, stage: PlayedStage): Figure[] {
  const seatOf = ({ faction }: Figure): number =>
    state.scenario.factions.findIndex(({ id }) => id === faction);
  const spires = state.units.filter(({ kind }) => kind === 'spire');
  const latest = most(spires.filter((spire) => has(state, 'attacked', spire)).map(seatOf));
  const { id, team = id } = stage.faction;
  return spires.filter((one) => one.at !== null && one.team !== team && seatOf(one) >= latest);
}

/** Whenever one of these is to pick a target, it is offered just those. */
function offersTargets(
  isJudged: (state: Wave, attacker: Figure) => boolean,
  expectedOf: typeof firstPriority,
): PropertyCheck {
  return (game, expect) => {
    for (const asked of stagesOf(game, ...STRIKING).flatMap((stage) => stage.asked)) {
      if (asked.kind !== 'target') continue;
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
export function mustStrike(kind: 'spiresFire' | 'attack', bound: typeof opposingSpires): PropertyCheck {
  return (game, expect) => {
    for (const stage of wholeStagesOf(game, kind)) {
      const { after, next } = stage;
      for (const figure of bound(after, stage)) {
        const isDone = hasHad(after, 'attacked', figure);
        const targets = isDone ? [] : idsOf(targetsOf(after, figure));
        if (isDone || targets.length > 0)
          expect(isDone, `${figure.id} did not strike ${listOf(targets)}`, next);
      }
    }
  };
}

/** Whenever an event of this type is on offer, it is offered for just those who are due. */
function offersTurns(
  type: string,
  dueOf: (ready: Figure[], kind: string, state: Wave) => Figure[],
  all: typeof opposingSpires,
): PropertyCheck {
  return (game, expect) => {
    for (const stage of stagesOf(game, ...STRIKING)) {
      for (const asked of stage.asked) {
        const offered = asked.events.filter((event) => event.type === type).map(({ unit }) => unit);
        if (offered.length === 0) continue;
        const ready = all(asked.state, stage).filter(
          (one) =>
            isActive(one) && !hasHad(asked.state, 'attacked', one) && targetsOf(asked.state, one).length > 0,
        );
        const due = idsOf(dueOf(ready, asked.kind, asked.state));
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
      (ready, kind, state) =>
        ready.filter((unit) => kind !== 'quick-strike' || allows(state, unit, 'early-attack')),
      unitsOf,
    ),
  },
  {
    name: 'minions-must-attack',
    rules: ['onslaught.attack.minions-must', 'onslaught.attack.ai-hero'],
    claim: 'When the attacks are over, no minion or AI hero that has a target has yet to attack.',
    check: mustStrike('attack', (state, stage) =>
      unitsOf(state, stage).filter((unit) => isActive(unit) && (unit.kind === 'minion' || isAi(state, unit))),
    ),
  },
  {
    name: 'ai-heroes-never-attack-for-nothing',
    rules: ['onslaught.attack.ai-hero'],
    claim: 'An AI hero attacks only what it can damage, unless it is compelled to.',
    check(game, expect) {
      for (const attack of momentsOf(game, 'attacked')) {
        const [hero, target] = partiesTo(attack);
        if (hero.kind !== 'hero' || !isAi(attack.before, hero)) continue;
        expect(
          canDamage(attack.before, hero, target) || isDuty(attack.before, hero, target),
          `${hero.id} attacks ${target.id}, which it cannot damage`,
          attack,
        );
      }
    },
  },
];
