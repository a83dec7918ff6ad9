import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenarios } from '../../analysis/index.js';
import { battle, boardChoices, choices, createBot, onslaught, playerView, Session } from '../../index.js';
import { load, sampleText, sitDown } from '../support/table.js';

const WAVE = sampleText('two-players.yaml');

test('the side that decides gets its choices and the board, and the other only the board', () => {
  const { session, question, game } = sitDown(WAVE, { seed: 1 }).until(
    (table) => table.question.kind === 'route',
  );
  const snapshot = session.getSnapshot();
  const [amber, teal] = ['amber', 'teal'].map((side) => playerView(onslaught, snapshot, side));
  const { onHex, elsewhere } = boardChoices(onslaught, snapshot);
  const shared = {
    round: 1,
    outcome: null,
    waitingFor: 'amber',
    map: game.scenario.map,
    scene: onslaught.scene(game),
  };
  expect(amber).toMatchObject({ ...shared, question, onHex: Object.fromEntries(onHex), elsewhere });
  expect(teal).toMatchObject(shared);
  expect([teal.question, teal.onHex, teal.elsewhere]).toEqual([undefined, {}, []]);
  expect(JSON.parse(JSON.stringify(amber))).toEqual(amber);
  expect(() => playerView(onslaught, snapshot, 'ambre')).toThrow(/no side "ambre"; did you mean "amber"/);
});

test('a face is shown to the side that looks at it, and to no other', () => {
  const text = WAVE.replace('kind: hero, health: 4', 'kind: hero, at: C1, health: 4');
  const table = sitDown(text, { seed: 1 }).until(({ question }) => question.kind === 'explore');
  table.send(table.question.events[0]);
  const told = (side) => JSON.stringify(playerView(onslaught, table.session.getSnapshot(), side));
  expect(told('amber')).toContain('toxic');
  expect(told('teal')).not.toContain('toxic');
});

/** Two games take the same events. Each moment is given to `compare`, until that returns false or a game ends. */
function playTwins(ruleSet, inputs, luck, compare) {
  const twins = inputs.map((input) => new Session(ruleSet, { ...input, dice: 'manual' }));
  const bot = createBot('random', ruleSet, luck);
  while (compare(twins) && twins[0].position < 150 && choices(twins[0].getSnapshot())) {
    const event = bot(twins[0].getSnapshot());
    for (const twin of twins) expect(twin.send(event)).toBeUndefined();
  }
}

const viewOf = (side) => (session) => playerView(session.ruleSet, session.getSnapshot(), side);
const RUNS = { numRuns: 25, seed: 1 };

test.each([battle, onslaught])('no view of a $id depends on the dice to come', (ruleSet) => {
  const property = fc.property(scenarios(ruleSet), fc.nat(), (scenario, seed) => {
    playTwins(
      ruleSet,
      [
        { scenario, seed },
        { scenario, seed: seed + 1 },
      ],
      seed,
      (twins) => {
        const [{ context }, other] = twins.map((twin) => twin.getSnapshot());
        expect(context.random).not.toEqual(other.context.random);
        for (const side of ruleSet.scene(context).sides)
          expect(viewOf(side)(twins[0])).toEqual(viewOf(side)(twins[1]));
        return true;
      },
    );
  });
  fc.assert(property, RUNS);
});

test('neither a side’s view nor the journal depends on a face that it has not seen', () => {
  const faces = fc.record({
    health: fc.integer({ min: 1, max: 9 }),
    attack: fc.nat(3),
    range: fc.integer({ min: 1, max: 3 }),
    talents: fc.subarray(['toxic', 'armored', 'splash']),
  });
  const near = load(WAVE.replace('kind: hero, health: 4', 'kind: hero, at: C1, health: 4')).scenario;
  const waves = fc.oneof(
    fc.constant(near),
    scenarios(onslaught).filter(({ landmarks }) => landmarks[0]?.revealed === false),
  );
  let whileAnotherKnows = 0;
  const property = fc.property(waves, faces, faces, fc.nat(), (wave, one, other, luck) => {
    const [{ id, at }, ...rest] = wave.landmarks;
    const inputs = [one, other].map((face) => ({
      scenario: { ...wave, landmarks: [{ id, at, revealed: false, abilities: [], ...face }, ...rest] },
    }));
    playTwins(onslaught, inputs, luck, (twins) => {
      const landmarks = twins.map((twin) => twin.getSnapshot().context.units.find((unit) => unit.id === id));
      if (landmarks.some(({ faceDown }) => !faceDown)) return false;
      const { seenBy } = landmarks[0];
      for (const { id: side } of wave.factions.filter((faction) => !seenBy.includes(faction.id))) {
        expect(viewOf(side)(twins[0])).toEqual(viewOf(side)(twins[1]));
        if (seenBy.length > 0) whileAnotherKnows++;
      }
      expect(twins[0].steps.at(-1)).toEqual(twins[1].steps.at(-1));
      return true;
    });
  });
  fc.assert(property, { ...RUNS, numRuns: 50 });
  expect(whileAnotherKnows).toBeGreaterThan(20);
});
