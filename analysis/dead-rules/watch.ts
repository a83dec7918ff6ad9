import { watchedBy } from '../../guards/watching.js';
import { type Node, nodesOf, outline } from '../../machines/outline.js';
import type { Game, Scenario } from '../../model/game.js';
import { must } from '../../model/json.js';
import { isRulesMachine } from '../../play/choices.js';
import { formulaHolds } from '../../play/claims.js';
import type { Engine, Listener, Position } from '../../play/engine/engine.js';
import { engineOf } from '../../play/engine/index.js';
import type { RuleSet } from '../../play/rule-set.js';
import { ruleSetFor } from '../../scenario/format.js';
import { endingKey, type FileRule, fileRules, phaseKey } from './file-rules.js';
import { Notebook } from './notebook.js';
import type { Progress } from './progress.js';
import { RuleWatcher } from './watcher.js';

export interface RuleWatch {
  /** The scenario's engine. Only what is done through it counts, so a bot or a claim may look at any position. */
  readonly engine: Engine;
  /** Every rule has applied, so more play would tell nothing. */
  isFull(): boolean;
  progress(): Progress[];
}

/** The states of the flow's phases, in order. They are siblings, between those of the fixed frame. */
function phaseStates({ machine }: RuleSet, rules: readonly FileRule[]): Node[] {
  const names = rules.flatMap(({ kind, name }) => (kind === 'phase' ? [name] : []));
  if (names.length === 0 || !isRulesMachine(machine)) return [];
  for (const { children } of nodesOf(outline(machine.rulebook.chart, machine.id))) {
    const siblings = [...children.values()];
    const first = siblings.findIndex((_, from) =>
      names.every((name, step) => siblings[from + step]?.state.phase === name),
    );
    if (first >= 0) return siblings.slice(first, first + names.length);
  }
  return [];
}

/** Notes how near each rule of the scenario comes to applying. The play itself is the same as on any engine. */
export function watchRules(given: RuleSet, scenario: Scenario): RuleWatch {
  const ruleSet = ruleSetFor(given, scenario);
  const rules = fileRules(ruleSet, scenario);
  const notebook = new Notebook(rules, ruleSet.sentences !== undefined);
  const watcher = new RuleWatcher(notebook);
  const plain = engineOf(ruleSet.machine);
  const phases = new Map(
    phaseStates(ruleSet, rules).flatMap((phase, step) =>
      nodesOf(phase).map(({ path }) => [
        path,
        { pages: notebook.find(phaseKey(step)), isOpening: path === `${phase.path}.opening` },
      ]),
    ),
  );

  const joining = (listener: Listener | undefined): Listener => ({
    hear(fact, state) {
      if (fact.type === 'ended' && typeof fact.ending === 'string')
        notebook.reach(notebook.find(endingKey(fact.ending)), 'applied');
      listener?.hear?.(fact, state);
    },
    visit(state) {
      const phase = phases.get(state);
      if (phase?.isOpening) watcher.opening = phase.pages;
      else if (phase) notebook.reach(phase.pages, 'applied');
      listener?.visit?.(state);
    },
  });

  /** The end that came first may have kept an ending from being checked at all. */
  function noteLateEndings(game: Game): void {
    for (const { rule, stage } of notebook.pages) {
      if (rule.kind !== 'ending' || stage === 'applied' || !ruleSet.sentences) continue;
      if (formulaHolds(ruleSet, game, must(rule.condition, 'a condition')))
        notebook.reach(notebook.find(endingKey(rule.name)), 'overtaken');
    }
  }

  function played(listener: Listener | undefined, play: (listener?: Listener) => Position): Position {
    if (notebook.isFull) return play(listener);
    const position = watchedBy(watcher, () => play(joining(listener)));
    watcher.lookAt(position.game);
    if (position.game.outcome !== null) noteLateEndings(position.game);
    return position;
  }

  return {
    engine: {
      ...plain,
      start: (input, listener) => played(listener, (heard) => plain.start(input, heard)),
      take: (position, event, listener) => played(listener, (heard) => plain.take(position, event, heard)),
      ask: (position) => watchedBy(notebook.isFull ? undefined : watcher, () => plain.ask(position)),
    },
    isFull: () => notebook.isFull,
    progress: () => notebook.progress(),
  };
}
