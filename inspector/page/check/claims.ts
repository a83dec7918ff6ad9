import { messageOf } from '../../../analysis/running/trial.js';
import { claimsOf } from '../../../model/claims.js';
import type { Scenario } from '../../../model/game.js';
import { sameJson } from '../../../model/json.js';
import { playAlike } from '../balance/play-alike.js';
import { Lasting } from '../frame/lasting.js';
import type { ClaimFinding, ClaimsNews } from '../worker/claims.js';
import type { Runner } from '../worker/runner.js';

const FIRST_GAMES = 200;
export const MORE_GAMES = 2000;
const FIRST_STATES = 3000;
/** A search tells nothing until it ends, so it is begun again with ever wider bounds, and a stop keeps the last. */
const FURTHER_STATES = [20_000, 100_000];

export interface ClaimsState {
  readonly scenario?: Scenario;
  readonly sampled?: ClaimsNews;
  readonly searched?: ClaimsNews;
  readonly running?: {
    readonly job: 'sample' | 'search';
    readonly done: number;
    readonly most: number;
    /** By `performance.now()`. */
    readonly since: number;
  };
  readonly failure?: string;
}

const isSettling = ({ status }: ClaimFinding): boolean => !['held', 'not-seen', 'cut-short'].includes(status);

/** Whatever settles the claim; else what the games showed; else that the search was cut short. */
export function findingOn({ sampled, searched }: ClaimsState, name: string): ClaimFinding | undefined {
  const [ofGames, ofSearch] = [sampled, searched].map((news) =>
    news?.findings.find((one) => one.name === name),
  );
  return ofSearch && isSettling(ofSearch) ? ofSearch : (ofGames ?? ofSearch);
}

/** The names of the claims that may yet go either way. */
export function openClaims(state: ClaimsState): string[] {
  const names = state.scenario ? claimsOf(state.scenario).map(({ name }) => name) : [];
  return names.filter((name) => {
    const finding = findingOn(state, name);
    return !finding || !isSettling(finding);
  });
}

/** The bounds that might take the search further than it has been. */
export function widerBounds({ searched }: ClaimsState): number[] {
  if (searched && searched.cutBy !== 'states') return [];
  return [FIRST_STATES, ...FURTHER_STATES].filter((bound) => bound > (searched?.done ?? 0));
}

export function isAbout({ scenario: judged }: ClaimsState, scenario: Scenario): boolean {
  return (
    judged !== undefined && playAlike(judged, scenario) && sameJson(claimsOf(judged), claimsOf(scenario))
  );
}

/** Proves or breaks the claims of a scenario, and where it is too large for that, tries them on games. */
export class ClaimJudge {
  readonly state = new Lasting<ClaimsState>({});
  private readonly runner: Runner;

  constructor(runner: Runner) {
    this.runner = runner;
  }

  async follow(scenario: Scenario): Promise<void> {
    if (isAbout(this.state.get(), scenario)) return;
    this.state.set({ scenario });
    await this.attempt(async () => {
      await this.search(scenario, FIRST_STATES);
      await this.sample(scenario, FIRST_GAMES);
    });
  }

  searchFurther(scenario: Scenario): Promise<void> {
    return this.attempt(async () => {
      for (const bound of widerBounds(this.state.get()))
        if (widerBounds(this.state.get()).includes(bound)) await this.search(scenario, bound);
    });
  }

  playMore(scenario: Scenario): Promise<void> {
    return this.attempt(() => this.sample(scenario, MORE_GAMES));
  }

  stop(): void {
    this.runner.stop();
    this.add({ running: undefined });
  }

  private add(part: ClaimsState): void {
    this.state.set({ ...this.state.get(), ...part });
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    this.runner.stop();
    this.add({ failure: undefined });
    await work().catch((error) => this.add({ failure: messageOf(error) }));
    this.stop();
  }

  private async search(scenario: Scenario, maxStates: number): Promise<void> {
    if (openClaims(this.state.get()).length === 0) return;
    const running = { job: 'search', done: 0, most: maxStates, since: performance.now() } as const;
    this.add({ running });
    const searched = await this.runner.run(
      { name: 'search', rules: scenario.rules, order: { scenario, maxStates } },
      ({ done }) => this.add({ running: { ...running, done } }),
    );
    // A wider search takes its states in another order, and may miss a game that a narrower one has found.
    const settled = this.state.get().searched?.findings.filter(isSettling) ?? [];
    const findings = [...searched.findings.filter(isSettling), ...settled, ...searched.findings];
    this.add({ searched: { ...searched, findings } });
  }

  private async sample(scenario: Scenario, runs: number): Promise<void> {
    const before = this.state.get();
    const only = openClaims(before);
    if (only.length === 0) return;
    const settled = before.sampled?.findings.filter(isSettling) ?? [];
    const running = { job: 'sample', done: 0, most: runs, since: performance.now() } as const;
    const hear = ({ done, findings }: ClaimsNews): void => {
      // The first games are those that were played before.
      const isNews = done >= (before.sampled?.done ?? 0);
      this.add({
        running: { ...running, done },
        ...(isNews && { sampled: { done, findings: [...settled, ...findings] } }),
      });
    };
    this.add({ running });
    hear(
      await this.runner.run({ name: 'sample', rules: scenario.rules, order: { scenario, only, runs } }, hear),
    );
  }
}
