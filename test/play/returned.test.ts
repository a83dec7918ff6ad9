import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { battle, boardChoices, choices, createBot, replay, Session, view, whyNot } from '../../index.js';
import { createBoard, distancesToMark, legalMoves, neighbours, whyNotEnd } from '../../pathing/index.js';
import { playOut } from '../../play/play-out.js';
import { FORD } from '../reading/ford.js';
import { load, sampleText, sitDown } from '../support/table.js';

/** Wrecks all that can be reached. With `attempt`, it passes over what is read-only. */
function wreck(value, change = (act) => act()) {
  if (typeof value !== 'object' || value === null) return;
  // A board's cells are no part of the API.
  const keys = Object.keys(value).filter((key) => key !== 'cells');
  for (const part of value instanceof Map ? value.values() : keys.map((key) => value[key]))
    wreck(part, change);
  if (value instanceof Map) value.clear();
  else if (Array.isArray(value)) change(() => value.splice(0, Infinity, 'junk'));
  else for (const key of keys) change(() => Object.assign(value, { [key]: 'junk' }));
}

function attempt(act) {
  try {
    act();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
}

const sideOf = (snapshot) => choices(snapshot).by;

/** These are the caller's own, so changing them never throws. */
const COPIES = {
  choices: (_, snapshot) => choices(snapshot),
  boardChoices: ({ ruleSet }, snapshot) => boardChoices(ruleSet, snapshot),
  'a bot’s event': ({ ruleSet }, snapshot) =>
    ['greedy', 'random', 'passive'].map((name) => createBot(name, ruleSet)(snapshot)),
  'a refusal': ({ send }, snapshot) => [
    send({ type: 'move', path: ['A1'] }),
    whyNot(snapshot, { type: 'x' }),
  ],
  'a view': (_, snapshot) => ({ ...view(snapshot, sideOf(snapshot)), scenario: null }),
  steps: ({ steps }) => steps,
  'the record': ({ record }) => record(),
  'the journal': ({ journal }) => journal(),
  'a persisted context': ({ actor }) => actor.getPersistedSnapshot().context,
};

const READ_ONLY = {
  'the context': (_, { context }) => context,
  'a view’s scenario': (_, snapshot) => view(snapshot, sideOf(snapshot)).scenario,
  'a scene': ({ ruleSet }, { context }) => ruleSet.scene(context),
  'a mover': ({ ruleSet }, { context }) => context.units.map(({ id }) => ruleSet.mover(context, id)),
};

const SAMPLES = ['first-battle.yaml', 'first-wave.yaml'].map((name) => {
  const { ruleSet, scenario } = load(sampleText(name));
  const clean = new Session(ruleSet, { scenario, seed: 5, dice: 'manual' });
  const bot = createBot('greedy', ruleSet);
  const sights = [];
  while (clean.position < 60 && choices(clean.getSnapshot())) {
    sights.push(sightOf(clean));
    clean.send(bot(clean.getSnapshot()));
  }
  return {
    name,
    ruleSet,
    sights,
    record: JSON.stringify(clean.record()),
    journal: JSON.stringify(clean.journal()),
  };
});

function sightOf({ ruleSet, getSnapshot }) {
  const snapshot = getSnapshot();
  const { context } = snapshot;
  return JSON.stringify([
    choices(snapshot),
    view(snapshot, sideOf(snapshot)),
    context,
    ruleSet.scene(context),
  ]);
}

/** Plays each sample with meddling before every decision, and expects the game that was played without. */
function expectUnharmed(meddle, prepare = () => {}) {
  for (const { name, ruleSet, sights, record, journal } of SAMPLES) {
    const { scenario } = load(sampleText(name));
    const session = new Session(ruleSet, { scenario, seed: 5, dice: 'manual' });
    prepare(session, scenario);
    for (const [index, { event }] of JSON.parse(record).steps.entries()) {
      meddle(session, session.getSnapshot());
      expect(sightOf(session)).toBe(sights[index]);
      expect(session.send(event)).toBeUndefined();
    }
    expect(JSON.stringify(session.record())).toBe(record);
    expect(JSON.stringify(session.journal())).toBe(journal);
    session.seek(3);
    expect(sightOf(session)).toBe(sights[3]);
  }
}

test.each(Object.entries(COPIES))('%s can be changed freely, and the game is unharmed', (_, get) => {
  expectUnharmed((session, snapshot) => wreck(get(session, snapshot)));
});

test.each(Object.entries(READ_ONLY))('%s gives no way to change the game', (_, get) => {
  expectUnharmed((session, snapshot) => wreck(get(session, snapshot), attempt));
});

test('a listener may change the entries that it hears, and the caller the scenario that it gave', () => {
  expectUnharmed(
    () => {},
    ({ actor }, scenario) => {
      actor.on('moved', wreck);
      actor.on('*', wreck);
      wreck(scenario);
    },
  );
});

test('a listed event that is changed into an illegal one is refused', () => {
  const { session, question } = sitDown(FORD);
  question.events[0].at = 'A2';
  expect(session.send(question.events[0])).toMatchObject({ type: 'refused' });
  playOut(session, createBot('greedy', battle));
  expect(replay(battle, session.record()).divergence).toBeUndefined();
});

test('until they are changed, events and entries are the same objects in every call', () => {
  const { session, question } = sitDown(FORD).until((table) => table.question.pass);
  const snapshot = session.getSnapshot();
  const { onHex, elsewhere } = boardChoices(battle, snapshot);
  const others = [
    question.pass,
    createBot('random', battle)(snapshot),
    ...elsewhere,
    ...[...onHex.values()].flat(),
  ];
  for (const event of others) expect(question.events).toContain(event);
  expect(session.journal()).toContain(session.steps[1].entries[0]);
});

test('a bare actor keeps its own restored context, and a later game sees an edit of the scenario', () => {
  const { scenario } = load(FORD);
  const { actor } = new Session(battle, { scenario });
  view(createActor(battle.machine, { input: { scenario } }).getSnapshot(), 'party');
  scenario.options.fatigueAfter = 2;
  const edited = new Session(battle, { scenario });
  const saved = actor.getPersistedSnapshot();
  const restored = createActor(battle.machine, { snapshot: saved });
  wreck(saved.context);
  const optionOf = (one) => one.getSnapshot().context.scenario.options.fatigueAfter;
  expect([actor, edited, restored].map(optionOf)).toEqual([5, 2, 5]);
});

test('what pathing returns shares nothing with its caches', () => {
  const board = createBoard('. . . .\n. . . .');
  const mover = { kind: 'minion', board, from: 'A1', move: 2, mark: 'D2' };
  const ask = () => [
    legalMoves(mover),
    distancesToMark(mover),
    neighbours(board, 'B1'),
    whyNotEnd(mover, 'B1'),
  ];
  const before = structuredClone(ask());
  wreck(ask());
  expect(ask()).toEqual(before);
});

test('greedy picks the best of more choices than a call has room for', () => {
  const events = Array.from({ length: 300_000 }, (_, amount) => ({ type: 'bid', amount }));
  const machine = { rulebook: {}, decisionAt: () => ({ ask: () => ({ events }) }) };
  const rate = () => events.map(({ amount }) => -Math.abs(amount - 200_000));
  expect(createBot('greedy', { rate })({ machine, context: {} })).toEqual({ type: 'bid', amount: 200_000 });
});
