// Which rule now decides an answer that has changed.
import type { Expectation } from '../../model/claims.js';
import type { Choice } from '../../model/decision.js';
import type { Scenario } from '../../model/game.js';
import type { Entry } from '../../model/journal.js';
import { allRules } from '../../play/catalogue.js';
import type { RuleSet } from '../../play/rule-set.js';
import { changeThatBreaks } from './changes.js';
import { type Bearing, partingOf, ruleOf } from './journals.js';
import { judge, type Mismatch } from './judge.js';
import { type Played, playSteps } from './play.js';
import type { Words } from './words.js';

export interface Cause {
  /** The id of the rule that now decides it. Absent if nothing in the play bears on it. */
  readonly rule?: string;
  /** The line of the journal that made the difference. */
  readonly journal?: string;
  /** Which of the changes to the scenario brought it about. */
  readonly change?: string;
}

/** One part of a ruling that has failed: the play as far as a refused step, or all of it and an expectation. */
export interface Failed {
  readonly played: Played;
  readonly mismatch: Mismatch;
  readonly play?: readonly Choice[];
  readonly expected?: Expectation;
}

const told = (words: Words, entry: Entry): Cause => ({ rule: ruleOf(entry), journal: words.tell(entry) });

function causeInGame(words: Words, { rule, entry, fallback }: Mismatch): Cause {
  return rule === undefined && entry ? told(words, entry) : { rule: rule ?? fallback };
}

function causeInJournals(words: Words, older: Played, newer: Played, bears?: Bearing): Cause | undefined {
  const parting = partingOf(older.journal, newer.journal, bears) ?? partingOf(older.journal, newer.journal);
  if (parting?.after && !parting.isLeftOut) return told(words, parting.after);
  const gone = parting?.before;
  return gone && { rule: gone.rule, journal: words.text('gone', { entry: words.tell(gone) }) };
}

/** The rule whose text names the option. Of several, the one that the journal points to. */
function ruleWithOption(ruleSet: RuleSet, option: string, shown: string | undefined): string | undefined {
  const mentions = [`option ${option}`, `\`${option}`, `(${option})`];
  const rules = Object.entries(allRules(ruleSet))
    .filter(([, { text, assumed }]) => mentions.some((words) => `${text} ${assumed}`.includes(words)))
    .map(([id]) => id);
  return rules.find((id) => id === shown) ?? rules[0];
}

/** `before` is the scenario without the changes, if there were any. */
export function causeOf(words: Words, failed: Failed, before: Scenario | undefined): Cause {
  const { played, mismatch, play, expected } = failed;
  const inGame = causeInGame(words, mismatch);
  if (!before) return inGame;
  const playIn = (scenario: Scenario, steps = play): Played => playSteps(played.ruleSet, scenario, steps);
  const holdsIn = (scenario: Scenario): boolean => {
    const one = playIn(scenario);
    return !one.refused && !(expected && judge(one, words, expected));
  };
  if (!holdsIn(before)) return { ...inGame, change: words.text('change.none') };
  const breaking = changeThatBreaks(played.ruleSet, before, played.game.scenario, holdsIn);
  if (!breaking) return inGame;
  // Two games that differ in this one change, each as far as both can be played.
  const newer = playIn(breaking.broken);
  const older = playIn(breaking.sound, newer.refused && play?.slice(0, newer.refused.step - 1));
  const shown = (!mismatch.rule && causeInJournals(words, older, newer, mismatch.bears)) || inGame;
  const { kind, name, value, rule } = breaking.change;
  const cited = kind === 'option' ? ruleWithOption(played.ruleSet, name, shown.rule) : rule;
  return {
    ...shown,
    rule: cited ?? shown.rule,
    change: words.text(`change.${kind}`, { name, value, option: words.option(name) }),
  };
}
