import { RulesMachine } from '../../machines/xstate/rules-machine.js';
import { allRules } from '../../play/catalogue.js';
import { whyNot } from '../../play/choices.js';
import {
  type Describable,
  findPhrase,
  say,
  type Telling,
  tellingOf,
  tellingOfChoice,
} from '../../play/tell.js';
import { unfilled } from '../../texts/template.js';
import type { Spot } from '../property.js';
import { type Check, sample, type Thoroughness } from '../running/judge.js';
import type { Trial } from '../running/trial.js';
import { wrongEvents } from './junk.js';

type Said = readonly [item: Describable, at?: Spot];

/** The journal, the questions, and the refusals of some wrong events. */
function everythingSaid(game: Trial, thoroughness: Thoroughness): Said[] {
  const probed = thoroughness.isThorough ? sample(game.decisions, thoroughness, 3) : [];
  return [
    ...game.moments().map((moment): Said => [moment.entry, moment]),
    ...game.decisions.map((decision): Said => [decision.question, decision]),
    ...game.refusals.map((refusal): Said => [refusal]),
    ...probed.flatMap((decision) =>
      wrongEvents(game, decision, thoroughness.probe + decision.step).flatMap((event): Said[] => {
        const refusal = whyNot(decision.snapshot, event);
        return refusal ? [[refusal, decision]] : [];
      }),
    ),
  ];
}

type Told = readonly [telling: Telling, at?: Spot];

/** Tellings of one shape use the same phrase and fill the same holes. */
function oneOfEachShape(told: readonly Told[]): Told[] {
  const shapeOf = ([{ keys, values }]: Told): string =>
    `${keys} ${Object.keys(values).filter((name) => values[name] !== undefined)}`;
  return [...new Map(told.toReversed().map((one) => [shapeOf(one), one])).values()];
}

function everythingTold(game: Trial, thoroughness: Thoroughness): Told[] {
  return oneOfEachShape([
    ...everythingSaid(game, thoroughness).map(
      ([item, at]): Told => [tellingOf(game.ruleSet, item, 'en'), at],
    ),
    ...game.decisions.flatMap((decision) =>
      decision.question.events.map((event): Told => [tellingOfChoice(decision.question, event), decision]),
    ),
  ]);
}

function languagesOf({ ruleSet: { machine } }: Trial): readonly string[] {
  return (machine instanceof RulesMachine && machine.rulebook.languages) || [];
}

/** English that stands in for another language is a fault too. */
function faultIn({ ruleSet }: Trial, { keys, values }: Telling, language: string): string | undefined {
  const phrase = findPhrase(ruleSet, keys, language);
  if (phrase?.language !== language) {
    return `there is no phrase for ${keys[0]} in "${language}"`;
  }
  const [hole] = unfilled(phrase.text, values);
  return (
    hole && `a value is missing from "${say(ruleSet, { keys, values }, language)}": nothing fills ${hole}`
  );
}

export const wordChecks: readonly Check[] = [
  {
    name: 'everything-cites-a-rule',
    rules: ['table.choices'],
    claim: 'Every journal entry, question and refusal cites a rule of the catalogue.',
    judges: 'corrected games too',
    check(game, expect, thoroughness) {
      const rules = allRules(game.ruleSet);
      for (const [{ type, rule }, at] of everythingSaid(game, thoroughness)) {
        expect(Object.hasOwn(rules, rule), `"${type}" cites ${rule}, which is not in the catalogue`, at);
      }
    },
  },
  {
    name: 'everything-has-words',
    rules: ['table.choices'],
    claim:
      'In each language of the rule set, every entry, question, choice and refusal has a phrase with no hole in it.',
    isCostly: true,
    judges: 'corrected games too',
    check(game, expect, thoroughness) {
      for (const [telling, at] of everythingTold(game, thoroughness)) {
        for (const language of languagesOf(game)) {
          const fault = faultIn(game, telling, language);
          expect(fault === undefined, fault ?? '', at);
        }
      }
    },
  },
];
