import { fileRules } from '../../../analysis/dead-rules/file-rules.js';
import type { RulingResult } from '../../../analysis/rulings/run.js';
import { messageOf } from '../../../analysis/running/trial.js';
import { rulingsOf } from '../../../model/claims.js';
import type { Scenario } from '../../../model/game.js';
import { sameJson } from '../../../model/json.js';
import { readDocument } from '../../../scenario/document.js';
import { RULE_KEYS } from '../../../scenario/variants/read-variant.js';
import { partAt } from '../../../scenario/variants/written.js';
import { playAlike } from '../balance/play-alike.js';
import { Lasting } from '../frame/lasting.js';
import type { TextFile } from '../page-data.js';
import type { Work } from '../work/work.js';
import type { IdleRules } from '../worker/idle-rules.js';
import type { ShippedRulings, WrittenRules } from '../worker/rulings.js';
import type { Runner } from '../worker/runner.js';

/** What is known of one scenario. A part that is absent is still being worked out. */
export interface Review {
  readonly scenario?: Scenario;
  readonly language?: string;
  readonly own?: readonly RulingResult[];
  readonly shipped?: ShippedRulings;
  readonly idle?: IdleRules;
  /** The rules that `shipped` is about. */
  readonly rules?: WrittenRules;
  /** The shipped rulings' questions that had changed already under the rules before these. */
  readonly known?: readonly string[];
  readonly isDone: boolean;
  readonly failure?: string;
}

const NONE_SHIPPED: ShippedRulings = { held: 0, changed: [], unfit: 0, leftOut: [] };

/** As written: the scenario as read has every option, and its defaults would replace a ruling's own options. */
function writtenRules({ text, reading }: Work): WrittenRules {
  const { data } = readDocument(text, reading);
  const keys = Object.keys(RULE_KEYS).filter((key) => key !== 'claims' && partAt(data, [key]) !== undefined);
  return Object.fromEntries(keys.map((key) => [key, partAt(data, [key])]));
}

export function countsOf({ own = [], shipped, idle }: Review) {
  return {
    own: own.filter(({ ok }) => !ok).length,
    shipped: shipped?.changed.length ?? 0,
    idle: idle?.rules.length ?? 0,
  };
}

/** Says after each edit which rulings have changed, and which rules never apply. */
export class Reviewer {
  readonly review = new Lasting<Review>({ isDone: false });
  private readonly runner: Runner;
  private readonly files: () => readonly TextFile[];
  private readonly pause: number;
  private timer?: ReturnType<typeof setTimeout>;
  private isBusy = false;
  private id?: string;
  /** The last answers, which an edit of something else leaves true. */
  private lastShipped?: Review;
  private lastIdle?: Review;

  /** `pause` is how many milliseconds it waits for a further edit. */
  constructor(runner: Runner, files: () => readonly TextFile[], pause: number) {
    this.runner = runner;
    this.files = files;
    this.pause = pause;
  }

  /** `id` is that of the open scenario, and stays through its edits. */
  follow(work: Work, language: string, id: string): void {
    const { scenario } = work.timeline;
    if (id !== this.id) this.lastShipped = undefined;
    this.id = id;
    const last = this.review.get();
    if (last.language === language && sameJson(last.scenario, scenario)) return;
    clearTimeout(this.timer);
    if (this.isBusy) this.runner.stop();
    this.isBusy = false;
    const isSameGame = this.lastIdle?.scenario && playAlike(this.lastIdle.scenario, scenario);
    this.review.set({
      scenario,
      language,
      idle: isSameGame ? this.lastIdle?.idle : undefined,
      isDone: false,
    });
    this.timer = setTimeout(async () => {
      this.isBusy = true;
      await this.work(work, language).catch((error) => this.add({ failure: messageOf(error) }));
      this.isBusy = false;
      this.add({ isDone: true });
    }, this.pause);
  }

  private add(part: Partial<Review>): Review {
    this.review.set({ ...this.review.get(), ...part });
    return this.review.get();
  }

  private async work(work: Work, language: string): Promise<void> {
    const { scenario, ruleSet } = work.timeline;
    const { rules } = scenario;
    const hasRulings = rulingsOf(scenario).length > 0;
    this.add({
      own: hasRulings ? await this.runner.run({ name: 'rulings', rules, order: { scenario, language } }) : [],
    });
    this.lastShipped = this.add(await this.shipped(rules, writtenRules(work), language));
    if (this.review.get().idle) return;
    const idle =
      fileRules(ruleSet, scenario).length > 0
        ? await this.runner.run({ name: 'idle', rules, order: scenario }, (soFar) =>
            this.add({ idle: soFar }),
          )
        : { rules: [] };
    this.lastIdle = this.add({ idle });
  }

  private async shipped(ruleSetId: string, rules: WrittenRules, language: string): Promise<Partial<Review>> {
    const { lastShipped } = this;
    const last =
      lastShipped?.language === language && lastShipped.scenario?.rules === ruleSetId
        ? lastShipped
        : undefined;
    if (last && sameJson(last.rules, rules)) return { rules, shipped: last.shipped, known: last.known };
    if (Object.keys(rules).length === 0) return { rules, shipped: NONE_SHIPPED };
    const order = { files: this.files(), rules, language };
    const shipped = await this.runner.run({ name: 'shipped', rules: ruleSetId, order });
    return { rules, shipped, known: last?.shipped?.changed.map(({ question }) => question) };
  }
}
