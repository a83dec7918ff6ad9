// The entry `battlechart`, and the files that the package exports.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import {
  type Battle,
  type BattleEvent,
  type BattleMachine,
  type BattleScenario,
  type Bot,
  type BotName,
  battle,
  battleMachine,
  boardChoices,
  type Choice,
  type Correction,
  catalogue,
  choices,
  createBot,
  type Divergence,
  describe,
  describeChoice,
  type Entry,
  formatProblem,
  formatRecord,
  type Game,
  type GameInput,
  type GameRecord,
  type OnslaughtEvent,
  type OnslaughtMachine,
  type OnslaughtScenario,
  onslaught,
  onslaughtMachine,
  type Problem,
  parseRecord,
  parseScenario,
  type Question,
  type Refusal,
  type RuleSet,
  replay,
  type Scene,
  Session,
  view,
  type Wave,
  whyNot,
} from 'battlechart';
import schema from 'battlechart/scenario.schema.json' with { type: 'json' };
import { createActor } from 'xstate';
import { DUEL, sample, sampleText, scenarioOf } from './samples.js';

const RUSSIAN = /[а-я]/;
const input: GameInput = { scenario: scenarioOf(DUEL), seed: 7, dice: 'seeded' };

function anOrdinaryActor(): void {
  const machine: BattleMachine = battleMachine.provide({});
  const actor = createActor(machine, { input });
  const entries: Entry[] = [];
  actor.on('*', (entry) => entries.push(entry));
  actor.start();
  const start: BattleEvent = { type: 'start' };
  actor.send(start);
  const round = entries.find(({ type }) => type === 'round-started');
  assert(round?.round === 1 && round.rule && round.state);
  assert.match(describe(round), /1/);
  assert.match(describe(round, 'ru'), RUSSIAN);

  const game: Battle = actor.getSnapshot().context;
  const scenario: BattleScenario = game.scenario;
  assert.equal(scenario.entrance, 'bank');
  const seen: Game = view(actor.getSnapshot(), 'party');
  assert.notDeepEqual(seen.random, game.random);

  const question: Question | undefined = choices(actor.getSnapshot());
  assert(question?.pass && question.rule && !question.chance);
  assert.deepEqual([question.kind, question.by, question.unit], ['action', 'party', 'fencer']);
  assert.match(describe(question, 'en'), /fencer/);
  assert.match(describeChoice(question, question.pass, 'ru'), RUSSIAN);
  assert.equal(whyNot(actor.getSnapshot(), question.pass), undefined);
  const refusal: Refusal | undefined = whyNot(actor.getSnapshot(), { type: 'retreat' });
  assert(refusal?.rule && refusal.reason && describe(refusal));

  const restored = createActor(battleMachine, { input, snapshot: actor.getPersistedSnapshot() }).start();
  assert.deepEqual(choices(restored.getSnapshot()), question);
  restored.send({ type: 'end-turn' });
  restored.send({ type: 'retreat' });
  assert.equal(restored.getSnapshot().output?.outcome, 'retreat');
  assert.equal(choices(restored.getSnapshot()), undefined);
}

function aWave(): void {
  const machine: OnslaughtMachine = onslaughtMachine;
  const actor = createActor(machine, { input: { scenario: sample('first-wave') } }).start();
  const start: OnslaughtEvent = { type: 'start' };
  actor.send(start);
  const wave: Wave = actor.getSnapshot().context;
  const scenario: OnslaughtScenario = wave.scenario;
  const scene: Scene = onslaught.scene(wave);
  assert.equal(scene.ground, 'terrain');
  assert.deepEqual(
    scene.sides,
    scenario.factions.map(({ id }) => id),
  );
  assert(scene.pieces.some(({ id, kind, side, at }) => id === `${side}.gate` && kind === 'gate' && at));
}

function undoAndSaves(name: BotName): void {
  const read = parseScenario(sampleText('first-battle'), [battle, onslaught]);
  assert(read.ok);
  const ruleSet: RuleSet = read.ruleSet;
  const heard = new Set<string>();
  const session = new Session(
    ruleSet,
    { scenario: read.scenario },
    { inspect: ({ type }) => heard.add(type) },
  );
  const subscription = session.subscribe(() => heard.add('subscriber'));
  const bot: Bot = createBot(name, session.ruleSet, 3);
  for (let i = 0; i < 5; i++) assert.equal(session.send(bot(session.getSnapshot())), undefined);
  subscription.unsubscribe();
  assert(heard.has('subscriber') && heard.has('@xstate.snapshot'));
  session.seek(2);
  session.undo();
  session.redo();
  session.redo();
  assert.deepEqual([session.position, session.steps.length], [3, 5]);
  assert.equal(session.actor.getSnapshot(), session.getSnapshot());

  const record: GameRecord = session.record();
  assert.deepEqual([record.record, record.seed, record.dice, record.outcome], ['battle', 1, 'seeded', null]);
  assert.equal(record.rulesVersion, battle.version);
  const saved = parseRecord(formatRecord(record), [battle]);
  assert(saved.ok);
  const resumed = replay(saved.ruleSet, saved.record, { inspect: () => {} });
  assert.equal(resumed.divergence, undefined);
  assert.deepEqual(resumed.session.journal(), session.journal());

  const event: Choice = { type: 'reveal' };
  const steps = [...record.steps, { event, check: '00000000' }];
  const divergence: Divergence | undefined = replay(battle, { ...record, steps }).divergence;
  assert(divergence?.step === 4 && divergence.refusal && divergence.cause);
  assert.deepEqual(divergence.event, event);
}

function correctionsAndRealDice(): void {
  const session = new Session(battle, input);
  session.send({ type: 'start' });
  const corrections: Correction[] = [
    { type: 'correct', unit: 'fencer', hp: 2 },
    { type: 'correct', unit: 'toll-keeper', at: 'A1' },
    { type: 'correct', counter: 3 },
    { type: 'correct', dice: 'manual' },
  ];
  for (const correction of corrections) assert.equal(session.send(correction), undefined);
  assert.equal(battle.scene(session.getSnapshot().context).counter?.value, 3);

  const board = boardChoices(battle, session.getSnapshot());
  assert.deepEqual(board.onHex.get('B1'), [{ type: 'move', path: ['B1'] }]);
  assert(board.elsewhere.some(({ type }) => type === 'end-turn') && board.whyNot('A1')?.rule);

  session.send({ type: 'end-turn' });
  const die = choices(session.getSnapshot());
  assert(die?.chance && die.weights?.length === die.events.length);
  assert.equal(session.send({ type: 'roll', face: 2 }), undefined);
  assert.equal(session.getSnapshot().context.outcome, 'defeat');
}

function badText(): void {
  const read = parseScenario(`nme: x\n${DUEL}`);
  assert(!read.ok);
  const problem: Problem | undefined = read.problems[0];
  assert(problem);
  assert.deepEqual([problem.line, problem.column, problem.path], [1, 1, 'nme']);
  assert.equal(formatProblem(problem, 'duel.yaml'), `duel.yaml:1:1: nme: ${problem.cause}`);
  const record = parseRecord('{');
  assert(!record.ok && record.problems.length > 0);
}

function theCatalogueAndTheFiles(): void {
  const rule = catalogue(battle).find(({ id }) => id === 'battle.fatigue.round');
  assert(rule?.title && rule.text && rule.standing);
  assert(catalogue(onslaught).some(({ assumed }) => assumed));
  assert(catalogue(onslaught).some(({ core }) => core));
  assert(catalogue(battle, 'ru').every(({ text }) => RUSSIAN.test(text)));
  assert.match(schema.$schema, /json-schema/);
  assert.equal(createRequire(import.meta.url)('battlechart/package.json').name, 'battlechart');
}

anOrdinaryActor();
aWave();
for (const name of ['greedy', 'random', 'passive'] as const) undoAndSaves(name);
correctionsAndRealDice();
badText();
theCatalogueAndTheFiles();
