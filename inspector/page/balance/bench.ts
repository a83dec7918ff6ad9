import { messageOf } from '../../../analysis/running/trial.js';
import { planLadder } from '../../../analysis/simulation/ladder.js';
import { type Plan, planPlain } from '../../../analysis/simulation/plan.js';
import { type Axis, planSweep } from '../../../analysis/simulation/sweep.js';
import type { Scenario } from '../../../model/game.js';
import type { BotName } from '../../../play/bot-names.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { OTHER_SIDES, type Seating } from '../../../play/seating.js';
import { sidesOf } from '../../../play/sides.js';
import { readScenario } from '../../../scenario/read-scenario.js';
import { Lasting } from '../frame/lasting.js';
import type { Saved } from '../work/saved.js';
import type { Work } from '../work/work.js';
import { isSlow } from '../worker/puzzle.js';
import type { Runner } from '../worker/runner.js';
import type { Misfit } from '../worker/swept.js';
import { playAlike } from './play-alike.js';
import { type Measure, StudyRun } from './study-run.js';
import type { Dial } from './sweep-settings.js';

export const VIEWS = ['odds', 'ladder', 'sweep'] as const;
export type View = (typeof VIEWS)[number];

/** What the designer has chosen. */
export interface Choices {
  readonly view: View;
  /** Whose wins are counted. It is played by `bot`, and the sides that are not its allies by `rival`. */
  readonly side?: string;
  readonly bot: BotName;
  readonly rival: BotName;
  readonly runs: Partial<Record<View, number>>;
  readonly dials?: readonly Dial[];
  /** In per cent, as it was typed. */
  readonly target: string;
}

interface Kept {
  readonly baseline?: Scenario;
  /** The scenario that the last sweep was laid over. */
  readonly swept?: Scenario;
  readonly isPreparing?: boolean;
  readonly misfit?: Misfit;
  /** Why the games that were last asked for could not be begun. */
  readonly failure?: string;
}

/** Where a baseline outlasts the page. */
export interface BaselineStore {
  get(): Pick<Saved, 'text' | 'reading'> | undefined;
  set(baseline: Pick<Saved, 'text' | 'reading'>): void;
}

const SLOW_RUNS = 20;
const USUAL_RUNS = { odds: 500, ladder: SLOW_RUNS, sweep: 100 };

/** The team that is counted comes first. Only sides that are in all the scenarios can be named. */
export function teamsOf(
  ruleSet: RuleSet,
  scenarios: readonly Scenario[],
  side: string | undefined,
): string[][] {
  const [teams = [], ...others] = scenarios.map((scenario) => sidesOf(ruleSet, scenario).teams);
  const isShared = (one: string): boolean => others.every((more) => more.flat().includes(one));
  const isCounted = (team: readonly string[]): number => Number(team.some((one) => one === side));
  const shared = teams.map((team) => team.filter(isShared)).filter((team) => team.length > 0);
  return shared.sort((a, b) => isCounted(b) - isCounted(a));
}

function seatingOf([team = [], ...rivals]: readonly string[][], { bot, rival }: Choices): Seating {
  if (rivals.length === 0 || bot === rival) return { [OTHER_SIDES]: bot };
  return { [OTHER_SIDES]: rival, ...Object.fromEntries(team.map((side) => [side, bot])) };
}

export function runsFor({ runs, bot, rival }: Choices, view: View): number {
  return runs[view] ?? (isSlow(bot) || isSlow(rival) ? SLOW_RUNS : USUAL_RUNS[view]);
}

/** The scenario whose odds these are: of two, the later. */
export function subjectOf({ plan: { cells } }: Measure): Scenario | undefined {
  return cells[0]?.vs ?? cells[0]?.scenario;
}

/** All that Balance knows of one scenario, through all its edits. */
export class Bench {
  readonly choices = new Lasting<Choices>({
    view: 'odds',
    bot: 'greedy',
    rival: 'greedy',
    runs: {},
    target: '',
  });
  readonly kept = new Lasting<Kept>({});
  readonly runs: Readonly<Record<View, StudyRun>>;
  private readonly preparer: Runner;
  private readonly store: BaselineStore;

  constructor(newRunner: () => Runner, workers: number, store: BaselineStore, ruleSets: readonly RuleSet[]) {
    const run = (): StudyRun => new StudyRun(Array.from({ length: workers }, newRunner));
    this.runs = { odds: run(), ladder: run(), sweep: run() };
    this.preparer = newRunner();
    this.store = store;
    const stored = store.get();
    const read = stored && readScenario(stored.text, ruleSets, stored.reading);
    if (read?.ok) this.keep({ baseline: read.scenario });
  }

  choose(change: Partial<Choices>): void {
    this.choices.set({ ...this.choices.get(), ...change });
  }

  measure(work: Work): Promise<void> {
    const { ruleSet, scenario } = work.timeline;
    const { baseline, vs } = this.pairFor(work);
    return this.start('odds', (choices) => {
      const bot = seatingOf(teamsOf(ruleSet, [scenario, baseline], choices.side), choices);
      return planPlain(ruleSet, baseline, { vs, bot });
    });
  }

  /** Odds of another text are never kept. They are measured again, unless that would take long. */
  async follow(work: Work): Promise<void> {
    const measure = this.runs.odds.measure.get();
    const subject = measure && subjectOf(measure);
    if (!subject || playAlike(subject, work.timeline.scenario)) return;
    const { bot, rival } = this.choices.get();
    if (isSlow(bot) || isSlow(rival)) this.runs.odds.clear();
    else await this.measure(work);
  }

  /** What was compared with the old baseline goes. The odds are quick, so they are measured again. */
  rebase(work: Work): Promise<void> {
    this.keep({ baseline: undefined });
    if (this.runs.ladder.measure.get()?.plan.cells[0]?.vs) this.runs.ladder.clear();
    return this.measure(work);
  }

  climb(work: Work): Promise<void> {
    const { ruleSet, scenario } = work.timeline;
    const { baseline, vs } = this.pairFor(work);
    return this.start('ladder', ({ side, rival }) =>
      planLadder(ruleSet, baseline, {
        vs,
        bot: rival,
        side: teamsOf(ruleSet, [scenario, baseline], side)[0]?.[0],
      }),
    );
  }

  async sweep(
    { text, reading, timeline: { ruleSet, scenario } }: Work,
    axes: readonly Axis[],
  ): Promise<void> {
    this.stopPreparing();
    this.keep({ isPreparing: true, misfit: undefined, failure: undefined });
    const swept = await this.preparer
      .run({ name: 'swept', rules: scenario.rules, order: { text, reading, axes } })
      .catch((error) => this.keep({ failure: messageOf(error) }));
    this.stopPreparing();
    if (!swept) return;
    if ('misfit' in swept) return this.keep(swept);
    this.keep({ swept: scenario });
    await this.start('sweep', (choices) => {
      const teams = teamsOf(ruleSet, [scenario], choices.side);
      return planSweep(ruleSet, swept.cells, { bot: seatingOf(teams, choices), side: teams[0]?.[0] });
    });
  }

  stopPreparing(): void {
    this.preparer.stop();
    this.keep({ isPreparing: false });
  }

  /** The scenario that is first measured is the baseline, and each later one is played beside it. */
  private pairFor({ text, reading, timeline: { scenario } }: Work): { baseline: Scenario; vs?: Scenario } {
    const { baseline } = this.kept.get();
    if (baseline?.rules === scenario.rules)
      return { baseline, vs: playAlike(baseline, scenario) ? undefined : scenario };
    this.keep({ baseline: scenario });
    this.store.set({ text, reading });
    return { baseline: scenario };
  }

  private async start(view: View, planned: (choices: Choices) => Plan): Promise<void> {
    const choices = this.choices.get();
    this.runs[view].clear();
    this.keep({ failure: undefined });
    try {
      await this.runs[view].start(planned(choices), runsFor(choices, view));
    } catch (error) {
      this.keep({ failure: messageOf(error) });
    }
  }

  private keep(change: Kept): void {
    this.kept.set({ ...this.kept.get(), ...change });
  }
}
