// A turn follows the scenario's flow, and in it everyone does as much as the rules give them.
import { unitOf } from '../../model/game.js';
import type { EXTRAS, Wave } from '../../model/onslaught/wave.js';
import type { Expect, Moment, Property, Spot } from '../property.js';
import { between } from '../reading.js';
import { allows } from './in-force.js';
import { isOfType, ofType } from './journal.js';
import { placeOf, type StageKind, stagesIn } from './stages.js';
import { type PlayedTurn, tallyRenewed, turnsOf } from './turns.js';

/** Where an entry belongs, by what it is and not by where it says it was written. */
function kindsFor(moment: Moment<Wave>): readonly StageKind[] | undefined {
  if (isOfType(moment, 'displaced')) return moment.before.firing ? undefined : ['movement'];
  if (isOfType(moment, 'moved', 'stayed')) return ['movement'];
  if (isOfType(moment, 'explored')) return ['exploration'];
  if (!isOfType(moment, 'attacked')) return undefined;
  const attacker = unitOf(moment.before, moment.entry.unit);
  if (attacker.kind === 'spire') return ['spiresFire'];
  return allows(moment.before, attacker, 'early-attack') ? ['quickStrikes', 'attack'] : ['attack'];
}

type Tally = keyof typeof EXTRAS;

const TALLIES: Readonly<Record<string, Tally>> = { move: 'moved', attack: 'attacked' };

/** Counts one kind of deed from the journal, and holds both the deeds and the turn's own tally against that count. */
function countDeeds({ stages }: PlayedTurn, tally: Tally, expect: Expect): void {
  const [done, extra] = [new Map<string, number>(), new Map<string, number>()];
  const add = (counts: Map<string, number>, id: string, more = 1) =>
    counts.set(id, (counts.get(id) ?? 0) + more);
  function act(id: string, at: Spot): void {
    const times = done.get(id) ?? 0;
    expect(times <= (extra.get(id) ?? 0), `${id} has ${tally} ${times + 1} times`, at);
    add(done, id);
  }
  for (const stage of stages) {
    for (const [id, times] of stage.isDue && stage.isRepeat ? [...done] : []) {
      if (tallyRenewed(stage, unitOf(stage.before, id)) !== tally) continue;
      add(extra, id, -Math.min(times - 1, extra.get(id) ?? 0));
      done.delete(id);
    }
    const calls = tally === 'moved' ? stage.calls : [];
    for (const moment of stage.moments) {
      for (const call of between(calls, moment.line - 1, moment.line)) act(call.unit.id, call);
      if (isOfType(moment, 'attacked') && tally === 'attacked') act(moment.entry.unit, moment);
      if (isOfType(moment, 'granted') && TALLIES[moment.entry.what] === tally)
        add(extra, moment.entry.unit, moment.entry.amount);
      if (isOfType(moment, 'stepped-up') && done.has(moment.entry.replaces)) add(done, moment.entry.unit);
      if (!isOfType(moment, 'given-up') || TALLIES[moment.entry.what] !== tally) continue;
      // What it had already been called to has been counted.
      if (moment.before.spent || moment.after.spent !== moment.entry.what) act(moment.entry.unit, moment);
    }
    const tallied = new Map<string, number>();
    for (const id of stage.after.turn?.[tally] ?? []) add(tallied, id);
    for (const [id, times] of tallied)
      if (times > (done.get(id) ?? 0))
        expect(false, `${id} counts as having ${tally}, but has not`, stage.next);
    const walks = tally === 'moved' ? ofType(stage.moments, 'moved', 'stayed') : [];
    if (walks.length > calls.length) expect(false, 'a unit moves without being called', walks.at(-1));
  }
}

export const flowProperties: readonly Property<Wave>[] = [
  {
    name: 'steps-come-in-order',
    rules: ['onslaught.turn.steps', 'onslaught.movement.talents'],
    claim:
      'Between its start and its end a turn has the steps of the flow, in order: unless the scenario says otherwise, movement, spires fire, exploration, attack. Nothing happens outside its step.',
    check(game, expect) {
      const stages = stagesIn(game.scenario);
      for (const { moments } of turnsOf(game)) {
        const places = moments.map(({ entry }) => placeOf(stages, entry.state));
        const wrong = moments.find((moment, index) => {
          const place = places[index] ?? 0;
          const isInItsStep = kindsFor(moment)?.some((kind) => kind === stages[place]?.kind);
          return place < (places[index - 1] ?? place) || isInItsStep === false;
        });
        expect(!wrong, `"${wrong?.entry.type}" is out of place in ${wrong?.entry.state}`, wrong);
      }
    },
  },
  {
    name: 'steps-follow-the-flow',
    rules: ['table.flow'],
    claim:
      'A step of a scenario’s own flow is played and announced exactly when its condition holds, and its entries bear its name.',
    check(game, expect) {
      for (const { stages } of game.scenario.flow ? turnsOf(game) : []) {
        for (const { step, opens, isDue, isWhole, moments, asked, next } of stages) {
          const first = moments[0] ?? asked[0];
          if (!isDue) expect(!first, `${step.phase} is played, though "${step.if}" does not hold`, first);
          const stray = moments.find(({ entry }) => entry.phase !== step.phase);
          if (first)
            expect(
              !stray,
              `"${stray?.entry.type}" in ${step.phase} is put down to ${stray?.entry.phase}`,
              stray,
            );
          if (isWhole && opens && step.text !== undefined)
            expect(moments[0]?.entry.text === step.text, `${step.phase} is due, but is not announced`, next);
        }
      }
    },
  },
  {
    name: 'nobody-acts-twice',
    rules: [
      'onslaught.movement.heroes',
      'onslaught.attack.targets',
      'onslaught.stack.groups',
      'onslaught.spires.fire',
    ],
    claim:
      'In a turn a unit or a group moves once and attacks once at most, and a spire fires once, but for extras that it is granted and steps that come again.',
    check(game, expect) {
      for (const turn of turnsOf(game))
        for (const tally of Object.values(TALLIES)) countDeeds(turn, tally, expect);
    },
  },
];
