import { seedOfRun } from '../../../analysis/simulation/runs.js';
import type { Choice } from '../../../model/decision.js';
import type { DiceMode } from '../../../model/dice.js';
import { sameJson } from '../../../model/json.js';
import type { Hex } from '../../../pathing/hex.js';
import type { BotName } from '../../../play/bot-names.js';
import { whyNot } from '../../../play/choices.js';
import { playOut } from '../../../play/play-out.js';
import { type Bots, createBots } from '../../../play/seating.js';
import { Session } from '../../../play/session.js';
import { isSlow, type Puzzle } from '../worker/puzzle.js';
import type { Thinker } from '../worker/thinker.js';
import type { DeskAccess, DeskState } from './desk-state.js';
import { type Notice, Rejection } from './notice.js';
import { isRunning, type Stride, stepBack, stepForward } from './time.js';
import { Timeline } from './timeline.js';
import type { Work } from './work.js';

function playedByBot({ ruleSet, scenario }: Timeline, seed: number, bot: Bots): Timeline {
  const session = new Session(ruleSet, { scenario, seed });
  playOut(session, createBots(bot, ruleSet, seed));
  return new Timeline(ruleSet, session.record());
}

/** Everything that can be done to the game on the desk. None of it changes the scenario. */
export class Playing {
  private readonly desk: DeskAccess;
  private readonly thinker: Thinker;
  /** Decisions that bots take one after another are undone together, and apart from the user's own. */
  private stretch: object = {};

  constructor(desk: DeskAccess, thinker: Thinker) {
    this.desk = desk;
    this.thinker = thinker;
  }

  private get work(): Work {
    return this.desk.getState().work;
  }

  /** Puts another game of the same scenario on the desk. */
  showGame(timeline: Timeline, at: number, notice?: Notice): void {
    const work = { ...this.work, timeline, at };
    this.desk.set({ ...this.desk.remembering(), work, running: 'bots', notice });
  }

  /** A new game of the same scenario. Dice that were entered by hand still are, unless `dice` says otherwise. */
  restart(seed: number, dice?: DiceMode): void {
    const { timeline } = this.work;
    const { ruleSet, scenario } = timeline;
    const count = timeline.frame(timeline.end).step;
    const isUnderWay = count > 0 && timeline.questionAt(timeline.end) !== undefined;
    const notice: Notice = { tone: 'info', key: 'notice.restarted', values: { count }, undoes: true };
    const input = { scenario, seed, dice: dice ?? timeline.frame(timeline.end).game.dice };
    this.showGame(new Timeline(ruleSet, input), 0, isUnderWay ? notice : undefined);
  }

  playAgain(): void {
    this.restart(seedOfRun(this.work.timeline.seed + 1));
  }

  /** Before the start it is how the game is set up. Later it is a correction, which the journal tells of. */
  setDice(dice: DiceMode): void {
    const { timeline, at } = this.work;
    if (at === 0) this.restart(timeline.seed, dice);
    else this.decide({ type: 'correct', dice });
  }

  /** The table puts a piece on another hex, if the rules allow such a correction at the moment on show. */
  relocate(unit: string, to: Hex): void {
    const { timeline, at } = this.work;
    const correction = { type: 'correct', unit, at: to };
    const refusal = timeline.isRest(at) ? whyNot(timeline.frame(at).snapshot, correction) : undefined;
    if (!timeline.isRest(at)) this.desk.set({ notice: { tone: 'bad', key: 'notice.mid-step' } });
    else if (refusal) this.desk.set({ notice: { tone: 'bad', key: 'notice.not-moved', refusal } });
    else
      this.decide(correction, { tone: 'info', key: 'notice.corrected', values: { hex: to }, undoes: true });
  }

  /** The game that a bot plays on this seed, as the simulation played it. A slow bot's is shown as it grows. */
  openSimulated(seed: number, bot: Bots): void {
    this.desk.attempt(() => {
      const { ruleSet, scenario } = this.work.timeline;
      const timeline = isSlow(bot)
        ? new Timeline(ruleSet, { scenario, seed })
        : playedByBot(this.work.timeline, seed, bot);
      const notice: Notice = { tone: 'info', key: 'notice.simulated', values: { seed }, undoes: true };
      this.showGame(timeline, timeline.end, notice);
      if (isSlow(bot))
        this.think({ record: timeline.record(), bot, luck: seed, toEnd: true }, (isThinking) =>
          this.desk.set({ work: { ...this.work, at: timeline.end }, isThinking }),
        );
    });
  }

  /** Takes a decision at the moment on show. Any but the one taken before replaces what followed. */
  decide(event: Choice, told?: Notice): void {
    this.desk.attempt(() => {
      const { timeline, at } = this.work;
      const { step } = timeline.frame(at);
      const later = timeline.decisions.slice(step);
      if (sameJson(later[0], event)) return this.goTo(timeline.restAfter(step + 1));
      const refusal = whyNot(timeline.frame(at).snapshot, event);
      if (refusal) throw new Rejection('notice.refused', { refusal });
      const stacks = this.desk.remembering();
      timeline.decide(at, event);
      const values = { count: later.length };
      const notice: Notice = { tone: 'info', key: 'notice.branched', values, undoes: true };
      const work = { ...this.work, at: timeline.end };
      this.desk.set({ ...stacks, work, running: 'bots', notice: later.length > 0 ? notice : told });
    });
  }

  handOver(side: string, bot: BotName | undefined): void {
    const bots = new Map(this.work.bots);
    if (bot) bots.set(side, bot);
    else bots.delete(side);
    this.stretch = {};
    this.desk.set({ ...this.desk.remembering(this.stretch), work: { ...this.work, bots }, running: 'bots' });
  }

  goTo(at: number, running: DeskState['running'] = 'bots'): void {
    const { work, notice } = this.desk.getState();
    this.desk.set({ work: { ...work, at }, running, notice: notice?.tone === 'bad' ? notice : undefined });
  }

  back(stride: Stride): void {
    this.goTo(stepBack(this.work, stride));
  }

  forward(stride: Stride, running?: DeskState['running']): void {
    if (this.desk.getState().isThinking) return;
    this.desk.attempt(() => {
      let stacks: Partial<DeskState> | undefined;
      const { to, puzzle } = stepForward(this.work, stride, () => {
        if (stacks) return;
        stacks = this.desk.remembering(this.stretch);
        this.desk.set(stacks);
      });
      this.goTo(to, running);
      if (puzzle)
        this.think(puzzle, (isThinking) => {
          this.desk.set({ isThinking });
          this.forward(stride, running);
        });
    });
  }

  run(running: DeskState['running']): void {
    if (running === 'game') this.stretch = {};
    this.desk.set({ running });
  }

  toggleRunning(): void {
    this.run(isRunning(this.desk.getState()) ? 'nothing' : 'game');
  }

  /** One beat of whatever goes on by itself. */
  tick(): void {
    const state = this.desk.getState();
    const { work, running } = state;
    if (!isRunning(state)) return;
    this.forward(running === 'game' ? 'line' : 'decision', running);
    const now = this.desk.getState();
    if (now.running === 'game' && now.work.at === work.at && !now.isThinking) this.run('bots');
  }

  /** Adds each answer to the game, and then calls `onward`, which is told whether more will come. */
  private think(puzzle: Puzzle, onward: (hasMore: boolean) => void): void {
    this.desk.set({ isThinking: true });
    this.thinker.think(puzzle, (answer) =>
      this.desk.attempt(() => {
        if ('failure' in answer) throw new Error(answer.failure);
        const { timeline } = this.work;
        const refusal = timeline.decide(timeline.end, answer.event);
        if (refusal) throw new Rejection('notice.refused', { refusal });
        onward(!answer.isLast);
      }),
    );
  }
}
