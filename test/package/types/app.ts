// What an app in strict TypeScript may write. Each `@ts-expect-error` marks a slip that must be caught.
import {
  type BattleEntry,
  type BattleGuard,
  type BattleMachine,
  type BattleTag,
  type Bot,
  battle,
  battleMachine,
  battleMachineFor,
  boardChoices,
  createBot,
  createBots,
  describe,
  type Entry,
  type GameInput,
  type GameRecord,
  type LightSession,
  type OnslaughtGuard,
  type OnslaughtTag,
  onslaught,
  onslaughtMachine,
  playerView,
  type RuleSet,
  replay,
  Session,
  type WaveEntry,
} from 'battlechart';
import { mountInspector } from 'battlechart/inspector';
import { createActor } from 'xstate';

declare const input: GameInput;
declare const record: GameRecord;
declare const anyRules: RuleSet;
declare const panel: HTMLElement;

/** `is<number>()(value)` fails for a wider type, and also for `any` and `never`. */
declare function is<Wanted>(): <Found extends Wanted>(
  value: Found,
  ...mismatch: 0 extends 1 & Found ? [never] : [Wanted] extends [Found] ? [] : [never]
) => void;

const actor = createActor(battleMachine, { input });
const wave = createActor(onslaughtMachine, { input });

export function entries(): void {
  actor.on('damaged', ({ unit, amount, hp, by, phase }) => {
    is<string>()(unit);
    is<number>()(amount + hp);
    is<string | undefined>()(by);
    is<string | undefined>()(phase);
    // @ts-expect-error HP is a number
    is<string>()(hp);
  });
  actor.on('*', (entry) => {
    switch (entry.type) {
      case 'moved':
        is<readonly string[]>()(entry.path);
        return is<string | undefined>()(entry.from);
      case 'counter-changed':
        return is<number>()(entry.from);
      case 'round-started':
        return is<boolean>()(entry.fatigue);
      case 'engaged':
        return is<'light-weapon' | 'heavy-weapon' | 'defensive' | 'ranged' | 'magic'>()(entry.form);
    }
  });
  wave.on('explored', ({ landmark }) => is<string>()(landmark));
  new Session(battle, input).on('healed', ({ hp }) => is<number>()(hp));
  new Session(onslaughtMachine, input).on('upgraded', ({ upgrade }) => is<string>()(upgrade));
  new Session(anyRules, input).on('scored', ({ rule }) => is<string>()(rule));
  is<BattleEntry[]>()(new Session(battleMachine, input).journal());
  is<WaveEntry[]>()(new Session(onslaught, input).journal());
  is<Entry[]>()(new Session(anyRules, input).journal());
}

export function asInTheRelease(journal: Entry[], guards: Record<string, () => boolean>): void {
  for (const type of ['moved', 'damaged']) actor.on(type, (entry) => journal.push(entry));
  actor.on('*', (entry: Entry) => describe(entry));
  actor.on('*', (entry) => entry.type === 'drained' && [entry.unit?.length, entry.path?.length, entry.drops]);
  const extended: typeof battle = battle.extend({});
  const machine: BattleMachine = extended.machine.provide({ guards, actions: { beginRound: () => {} } });
  createActor(machine, { input }).on('drained', ({ unit, drops }) => [unit?.length, typeof drops]);
  machine.provide({ guards: { everyoneIsPlaced: ({ context }) => context.counter > 1 } });
  actor.getSnapshot().hasTag('resolving');
  const sessions: Session[] = [new Session(battle, input), replay(onslaught, record).session];
  const typed: Session<BattleMachine> = new Session<BattleMachine>(battle, input);
  sessions.push(typed, new Session(anyRules, input), replay<BattleMachine>(battle, record).session);
  const bots: Bot[] = [createBot('greedy', battle), () => ({ type: 'start' })];
  bots.push(createBots('random', battle));
  describe({ type: 'x', rule: 'y', path: createBot('greedy', battle)(actor.getSnapshot())?.path });
}

export function guardsAndTags(guard: BattleGuard, waveGuard: OnslaughtGuard): void {
  battleMachine.provide({
    guards: { [guard]: () => true, isFatigueRound: ({ context }) => context.counter > 2 },
  });
  onslaughtMachine.provide({ guards: { [waveGuard]: () => true, waveIsOver: () => false } });
  // @ts-expect-error misspelt
  battleMachine.provide({ guards: { isFatigeRound: () => true } });
  // @ts-expect-error of the other rule set
  onslaughtMachine.provide({ guards: { isFatigueRound: () => true } });
  actor.getSnapshot().hasTag('phase:enemies' satisfies BattleTag);
  wave.getSnapshot().hasTag('phase:spires' satisfies OnslaughtTag);
  // @ts-expect-error misspelt
  actor.getSnapshot().hasTag('phase:enemys' satisfies BattleTag);
}

export function events(): void {
  const snapshot = actor.getSnapshot();
  for (const event of [createBot('greedy', anyRules)(snapshot), createBots('random', battle)(snapshot)])
    if (event) actor.send(event);
  const { onHex, elsewhere } = boardChoices(battle, snapshot);
  for (const event of [...elsewhere, ...(onHex.get('A1') ?? [])]) actor.send(event);
  // @ts-expect-error a battle's event
  for (const event of elsewhere) wave.send(event);
}

export function lightSessions(): void {
  const session = new Session(battleMachineFor(input.scenario), input);
  is<number>()(session.getSnapshot().context.counter);
  is<number>()(replay(battleMachine, record).session.getSnapshot().context.counter);
  describe({ type: 'x', rule: 'y' }, 'ru', session.ruleSet);
  mountInspector(panel, { actor: session });
  const both: LightSession[] = [session, new Session(battle, input), new Session(anyRules, input)];
  both.pop()?.undo();
  playerView(new Session(battle, input).ruleSet, session.getSnapshot(), 'party');
  // @ts-expect-error a machine cannot draw a board
  session.ruleSet.scene(session.getSnapshot().context);
  // @ts-expect-error not an event of a battle
  session.send({ type: 'fly' });
}
