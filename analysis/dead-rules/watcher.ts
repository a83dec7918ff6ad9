import { firstToApply, recipientsOf } from '../../guards/effects.js';
import { type Holders, type Test, type Watcher, type Weighing, watchedBy } from '../../guards/watching.js';
import {
  type Ability,
  type AbilityRules,
  type Bearer,
  type Hit,
  TABLE,
  type Trigger,
} from '../../model/ability.js';
import type { Game } from '../../model/game.js';
import type { HouseEnding } from '../../model/house-rules.js';
import { endingKey } from './file-rules.js';
import type { Notebook, Page } from './notebook.js';
import type { Stage } from './progress.js';

/** Writes into the notebook what the rules of a game look at. */
export class RuleWatcher implements Watcher {
  /** The phase whose opening state play has come to last. */
  opening: readonly Page[] = [];
  private readonly notebook: Notebook;
  private holders: Holders<Game> | undefined;
  private unheld: readonly Page[];
  private lookedAt: Game | undefined;
  private readonly equipment = new WeakSet<readonly Ability[]>();
  private purpose: Weighing | undefined;

  constructor(notebook: Notebook) {
    this.notebook = notebook;
    this.unheld = notebook.pages;
  }

  /** Notes who has which rule. */
  lookAt(game: Game): void {
    const { holders, notebook } = this;
    if (!holders || this.unheld.length === 0 || game === this.lookedAt) return;
    this.lookedAt = game;
    for (const unit of holders.units(game)) {
      if (unit.at === null || this.equipment.has(unit.abilities)) continue;
      this.equipment.add(unit.abilities);
      for (const ability of unit.abilities) notebook.reach(notebook.of(ability, unit), 'no-timing');
    }
    const isHad = ({ rule: { status, ability } }: Page): boolean =>
      status === undefined
        ? ability?.for !== undefined && holders.hasRule(game, ability)
        : holders.hasStatus(game, status);
    this.unheld = this.unheld.filter(({ stage }) => stage === 'nobody-had-it');
    notebook.reach(
      watchedBy(undefined, () => this.unheld.filter(isHad)),
      'no-timing',
    );
  }

  seeking<G extends Game>(game: G, holders: Holders<G>): void {
    this.holders = holders;
    this.lookAt(game);
  }

  setOff(abilities: readonly Ability[], bearer: Bearer): void {
    for (const ability of abilities) this.notebook.reach(this.notebook.of(ability, bearer), 'cut-off');
  }

  considering<G extends Game>(game: G, rules: AbilityRules<G>, trigger: Trigger): void {
    // A question may ask what would fire after some choice. An action is offered by just such a question.
    if (trigger.ability.when !== 'action' && !game.pending.includes(trigger)) return;
    const pages = this.pagesOf(game, trigger);
    if (pages.length === 0) return;
    this.notebook.reach(
      pages,
      watchedBy(undefined, () => this.stageOf(pages, game, rules, trigger)),
    );
  }

  settled(game: Game, trigger: Trigger, how: 'applied' | 'declined'): void {
    this.lookAt(game);
    this.notebook.reach(this.pagesOf(game, trigger), how);
  }

  asked(ability: Ability, owner: Bearer | undefined, hit: Hit | undefined): void {
    if (!this.isImagined(hit)) this.notebook.reach(this.notebook.of(ability, owner), 'unbound');
  }

  reached: Watcher['reached'] = (ability, owner, scope, formulas) => {
    const pages = this.notebook.of(ability, owner);
    if (pages.length === 0 || this.isImagined(scope.hit)) return;
    const holds = this.notebook.check(pages, ability.if, (part) => formulas.holds(part, scope));
    // Only a ban on skills can still stop it, and `inForce` follows at once if there is none.
    this.notebook.reach(pages, holds ? 'skills-forbidden' : 'condition');
  };

  inForce(ability: Ability, owner: Bearer | undefined): void {
    const stage = ability.effect === 'modify' ? 'no-effect' : 'applied';
    this.notebook.reach(this.notebook.of(ability, owner), this.purpose ? 'only-weighed' : stage);
  }

  changed(ability: Ability, owner: Bearer | undefined, from: number, to: number): void {
    const applies = this.purpose ? this.purpose === 'whether' && from > 0 !== to > 0 : from !== to;
    if (applies) this.notebook.reach(this.notebook.of(ability, owner), 'applied');
  }

  weighing<A extends unknown[], R>(purpose: Weighing, work: (...args: A) => R, args: A): R {
    const outer = this.purpose;
    this.purpose ??= purpose;
    try {
      return work(...args);
    } finally {
      this.purpose = outer;
    }
  }

  checkingEnding({ name }: HouseEnding, test: Test): void {
    this.checkCondition(this.notebook.find(endingKey(name)), test);
  }

  checkingPhase(test: Test): void {
    this.checkCondition(this.opening, test);
  }

  private checkCondition(pages: readonly Page[], test: Test): void {
    const [page] = pages;
    if (!page || page.stage === 'applied') return;
    const holds = this.notebook.check(pages, page.rule.condition, test);
    this.notebook.reach(pages, holds ? 'overtaken' : 'condition');
  }

  /** A blow that is only weighed says nothing of the parts of a condition. */
  private isImagined(hit: Hit | undefined): boolean {
    return this.purpose !== undefined && hit !== undefined;
  }

  private pagesOf(game: Game, { ability, owner }: Trigger): readonly Page[] {
    const unit = this.holders?.units(game).find(({ id }) => id === owner);
    return this.notebook.of(ability, unit ?? { id: owner });
  }

  /** The tests of `canFire`. The price comes after the condition, so that no part that held is said never to have. */
  private stageOf<G extends Game>(
    pages: readonly Page[],
    game: G,
    rules: AbilityRules<G>,
    trigger: Trigger,
  ): Stage {
    const { ability, owner } = trigger;
    const test: Test = (formula) => rules.formulas?.holds(game, trigger, formula) !== false;
    const isAble = (one: Ability): boolean =>
      owner === TABLE || rules.ownerCanFire(game, { ...trigger, ability: one });
    if (!isAble({ ...ability, cost: undefined, pay: undefined })) return 'owner-gone';
    if (rules.formulas?.isHeld(game, trigger) === false) return 'lost';
    if (!this.notebook.check(pages, ability.if, test)) return 'condition';
    if (!isAble(ability)) return 'unpaid';
    if (ability.aiIf !== undefined && rules.isAlwaysTaken?.(game, trigger) && !test(ability.aiIf))
      return 'ai-declined';
    if (firstToApply(game, rules, trigger)) return ability.when === 'action' ? 'declined' : 'overtaken';
    return recipientsOf(game, rules, trigger).length > 0 ? 'no-effect' : 'no-recipient';
  }
}
