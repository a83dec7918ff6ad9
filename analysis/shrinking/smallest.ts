import type fc from 'fast-check';
import type { Scenario } from '../../model/game.js';
import { type Case, readDraft } from '../arbitraries/games.js';
import type { Verifiable } from '../property.js';
import type { Breach } from '../running/judge.js';
import { playScript } from '../running/player.js';
import { shrink } from '../running/shrink.js';
import type { Trial } from '../running/trial.js';
import { type Failing, searcherFor } from './budget.js';
import { shrinkPiecemeal } from './piecemeal.js';

/** A game that failed, and where it came from. */
export interface Failure extends Failing {
  readonly ruleSet: Verifiable;
  /** Given, and not generated. */
  readonly scenario?: Scenario;
  readonly arbitrary: fc.Arbitrary<Case>;
  readonly generated: fc.Value<Case>;
}

/** The smallest game found that fails as this one does. */
export function smallest(
  { ruleSet, scenario, arbitrary, generated, ...first }: Failure,
  breachOf: (trial: Trial, probe: number) => Breach | undefined,
): Failing {
  let { probe } = generated.value.script;
  const searcher = searcherFor((trial) => breachOf(trial, probe));
  // A rule set's own generator may keep promises that its properties rely on, so only it may shrink its scenarios.
  if (generated.value.draft && !ruleSet.scenarios)
    return shrinkPiecemeal(ruleSet, generated.value.draft, first, searcher);
  let simplest: Failing = first;
  shrink(arbitrary, generated, ({ script, draft = {} }) => {
    if (searcher.isSpent()) return undefined;
    probe = script.probe;
    const found = searcher.attempt(() => playScript(ruleSet, scenario ?? readDraft(ruleSet, draft), script));
    simplest = found ?? simplest;
    return found !== undefined;
  });
  return simplest;
}
