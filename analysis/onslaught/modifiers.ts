// What the modifiers and restrictions in force say is what then happens.
import { unitOf } from '../../model/game.js';
import type { Figure, Wave } from '../../model/onslaught/wave.js';
import type { Moment, Played, Property } from '../property.js';
import { between, listOf } from '../reading.js';
import { pathIn } from '../running/path-in.js';
import { attacksOf, blowIn, dealtBy } from './blows.js';
import { mustStrike } from './fighting.js';
import { blowOn, forbids, isRift, placedOn } from './in-force.js';
import { isOfType, momentsOf } from './journal.js';
import { startOf } from './moving.js';
import { felt, inReach, isBarred, isCompelled, isDuty } from './targets.js';
import { isActive, partiesTo, stagesOf, unitsOf } from './turns.js';

/** No earlier entry of its step of the chart has changed anything, so `before` is how things stood for it. */
function comesFirst(game: Played<Wave>, { line, before }: Moment<Wave>): boolean {
  const earlier = game.moments()[line - 1];
  if (earlier?.before !== before || earlier.after === before) return true;
  return isOfType(earlier, 'ability-used', 'modified', 'unharmed') && comesFirst(game, earlier);
}

/** The restriction that an entry would break, by the word that forbids it. */
function bearingOn(moment: Moment<Wave>): string | undefined {
  if (isOfType(moment, 'healed')) return 'healing';
  if (isOfType(moment, 'status-gained')) return 'status';
  if (isOfType(moment, 'upgraded')) return 'upgrade';
  if (isOfType(moment, 'teleported', 'displaced') && moment.before.firing) return 'being-moved';
  return isOfType(moment, 'ability-used') && moment.before.firing?.ability.ofSkill ? 'skills' : undefined;
}

const dutyBound = mustStrike('attack', (state, stage) =>
  unitsOf(state, stage).filter(
    (unit) => isActive(unit) && inReach(state, unit).some((target) => isDuty(state, unit, target)),
  ),
);

export const modifierProperties: readonly Property<Wave>[] = [
  {
    name: 'a-blow-sums-its-modifiers',
    rules: ['onslaught.ability', 'onslaught.talent.armored'],
    claim:
      'Any blow comes to what the modifiers in force make of it, and its entry names those that changed it.',
    check(game, expect) {
      for (const blow of momentsOf(game, 'damaged', 'unharmed')) {
        const { entry, before } = blow;
        if (entry.reason === 'price' || !comesFirst(game, blow)) continue;
        const isFortified = entry.type === 'unharmed' && entry.fortified === true;
        const { base: rolled = isFortified ? 1 : dealtBy(blow), sum = [], by, state, reason } = entry;
        const ownKind = reason === 'retaliation' ? reason : state.endsWith('.hit') ? 'shot' : 'attack';
        const kind = before.firing || reason === 'idle' ? (before.firing?.ability.as ?? 'effect') : ownKind;
        const faces = before.roll?.shown.map(({ face }) => face);
        const [dealer, target] = [
          by === undefined ? undefined : unitOf(before, by),
          unitOf(before, entry.unit),
        ];
        const due = blowOn(before, dealer, target, { kind, rolled, faces });
        const named = sum.map(({ ability }) => ability);
        if (named.length + due.by.length > 0)
          expect(
            dealtBy(blow) === felt(target, due.amount) && listOf(named) === listOf(due.by),
            `a blow of ${rolled} on ${target.id} comes to ${dealtBy(blow)} by ${listOf(named)}, and not to ${due.amount} by ${listOf(due.by)}`,
            blow,
          );
      }
    },
  },
  {
    name: 'the-ai-foresees-its-blows',
    rules: ['onslaught.attack.priority'],
    claim:
      'A target that the AI ranks as one that it can damage or defeat is then damaged or defeated, if nothing comes between.',
    check(game, expect) {
      const rankings = momentsOf(game, 'ranked');
      for (const attack of rankings.length > 0 ? attacksOf(game) : []) {
        const { start, moments } = attack;
        const blow = blowIn(attack);
        const ranking = between(rankings, start.line - 3, start.line).at(-1)?.entry;
        const isItsOwn = ranking && ranking.kind === undefined && ranking.unit === start.entry.unit;
        const [promise] = isItsOwn ? ranking.priority.split('-') : [];
        if (!blow || (promise !== 'damage' && promise !== 'defeat')) continue;
        if (
          moments.some(
            ({ line, entry }) => line > start.line && line < blow.line && entry.type !== 'modified',
          )
        )
          continue;
        const { hp, place, kind } = unitOf(blow.after, start.entry.target);
        const isDefeated = place === 'defeated' || (kind === 'gate' && hp === 0);
        expect(
          promise === 'defeat' ? isDefeated : dealtBy(blow) > 0,
          `${start.entry.unit} reckons to ${promise} ${start.entry.target}, but deals ${dealtBy(blow)}`,
          blow,
        );
      }
    },
  },
  {
    name: 'nothing-forbidden-is-done',
    rules: ['onslaught.ability'],
    claim:
      'No move, attack, healing, status, upgrade, shove or talent comes about while a restriction forbids it.',
    check(game, expect) {
      for (const moment of game.moments()) {
        const { entry, before } = moment;
        if (isOfType(moment, 'attacked'))
          expect(
            !isBarred(before, ...partiesTo(moment)),
            `${entry.unit} may not strike ${entry.target}`,
            moment,
          );
        const what = bearingOn(moment);
        if (what === undefined || entry.unit === undefined || !comesFirst(game, moment)) continue;
        const status = isOfType(moment, 'status-gained') ? moment.entry.status : undefined;
        const bar = forbids(before, unitOf(before, entry.unit), what, { status });
        expect(!bar, `${bar?.name} forbids ${what} for ${entry.unit}`, moment);
      }
      for (const asked of stagesOf(game, 'movement').flatMap((stage) => stage.asked)) {
        const { state, event, unit: id } = asked;
        if (event.type !== 'move' || id === undefined) continue;
        const unit = placedOn(unitOf(state, id), startOf(state, unitOf(state, id)));
        const isEntered = (one: Figure): boolean =>
          pathIn(event)?.includes(one.at ?? '') === true && isRift(state, one);
        const bar =
          forbids(state, unit, 'move') ??
          (state.units.some(isEntered) ? forbids(state, unit, 'rifts') : undefined);
        expect(!bar, `${bar?.name} forbids this move of ${id}`, asked);
      }
    },
  },
  {
    name: 'what-is-compelled-is-done',
    rules: ['onslaught.talent.engage'],
    claim:
      'One that is compelled to a target in its reach strikes no other, and one that is compelled to attack does so.',
    check(game, expect) {
      for (const attack of momentsOf(game, 'attacked')) {
        const [attacker, target] = partiesTo(attack);
        const due = inReach(attack.before, attacker).filter((one) =>
          isCompelled(attack.before, attacker, one),
        );
        if (due.length > 0)
          expect(
            due.includes(target),
            `${attacker.id} must strike ${due[0]?.id}, and not ${target.id}`,
            attack,
          );
      }
      dutyBound(game, expect);
    },
  },
];
