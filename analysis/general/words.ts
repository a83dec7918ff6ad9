import { RulesMachine } from '../../machines/xstate/rules-machine.js';
import { findPhrase } from '../../model/phrasebook.js';
import { allRules } from '../../play/catalogue.js';
import { whyNot } from '../../play/choices.js';
import { type Describable, describe, describeChoice } from '../../play/describe.js';
import type { Spot } from '../property.js';
import { type Check, type Scrutiny, sample } from '../running/judge.js';
import type { Trial } from '../running/trial.js';
import { wrongEvents } from './junk.js';

type Said = readonly [item: Describable, at?: Spot];

/** The journal, the questions, and the refusals of some wrong events. */
function everythingSaid(game: Trial, scrutiny: Scrutiny): Said[] {
  const probed = scrutiny.isThorough ? sample(game.decisions, scrutiny, 3) : [];
  return [
    ...game.moments().map((moment): Said => [moment.entry, moment]),
    ...game.decisions.map((decision): Said => [decision.question, decision]),
    ...game.refusals.map((refusal): Said => [refusal]),
    ...probed.flatMap((decision) =>
      wrongEvents(game, decision, scrutiny.probe + decision.step).flatMap((event): Said[] => {
        const refusal = whyNot(decision.snapshot, event);
        return refusal ? [[refusal, decision]] : [];
      }),
    ),
  ];
}

const variantOf = ({ reason, kind, outcome }: Describable): unknown => reason ?? kind ?? outcome;

/** Items of one shape use the same phrase and fill the same holes. */
function oneOfEachShape(said: readonly Said[]): Said[] {
  const shapeOf = ([item]: Said): string =>
    `${item.type} ${variantOf(item)} ${item.question} ${Object.keys(item)}`;
  return [...new Map(said.toReversed().map((one) => [shapeOf(one), one])).values()];
}

/** A missing value is printed as `?`. A real question mark follows a word. */
const hasHole = (text: string, item: object): boolean =>
  /(^|[\s(«“])\?/.test(text) && !JSON.stringify(item).includes('?');

function languagesOf({ ruleSet: { machine } }: Trial): string[] {
  return Object.keys((machine instanceof RulesMachine && machine.rulebook.phrases) || {});
}

export const wordChecks: readonly Check[] = [
  {
    name: 'everything-cites-a-rule',
    rules: ['table.choices'],
    claim: 'Every journal entry, question and refusal cites a rule of the catalogue.',
    judges: 'corrected games too',
    check(game, expect, scrutiny) {
      const rules = allRules(game.ruleSet);
      for (const [{ type, rule }, at] of everythingSaid(game, scrutiny)) {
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
    check(game, expect, scrutiny) {
      const said = oneOfEachShape(everythingSaid(game, scrutiny));
      for (const language of languagesOf(game)) {
        for (const [item, at] of said) {
          const key = `${item.type}.${variantOf(item)}`;
          const text = describe(item, language);
          if (findPhrase(item.rule, [key, item.type], language) === undefined) {
            expect(false, `there is no phrase for ${variantOf(item) === undefined ? item.type : key}`, at);
          } else expect(!hasHole(text, item), `a value is missing from "${text}"`, at);
        }
        for (const decision of sample(game.decisions, scrutiny, 10)) {
          for (const event of decision.question.events.slice(-3)) {
            const text = describeChoice(decision.question, event, language);
            expect(!hasHole(text, decision.question), `a value is missing from "${text}"`, decision);
          }
        }
      }
    },
  },
];
