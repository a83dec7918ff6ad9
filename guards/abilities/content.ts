import { type Ability, ALWAYS } from '../../model/ability.js';
import { claimFormula, claimsOf, rulingsOf } from '../../model/claims.js';
import {
  abilitiesIn,
  type HouseScenario,
  houseRuleId,
  type StatusDefinition,
} from '../../model/house-rules.js';
import type { ReadUnit, UnitRules } from './parts.js';

export interface Status extends Pick<StatusDefinition, 'shed'> {
  readonly rule: string;
  readonly abilities: readonly Ability[];
}

export const TRACKED = ['start', 'hpLost', 'fell'] as const;

/** The rules of one scenario that no unit carries with it. */
export interface Content {
  readonly statuses: ReadonlyMap<string, Status>;
  readonly timedRules: readonly Ability[];
  readonly passiveRules: readonly Ability[];
  /** The fields that some formula reads. Keeping the others would only make equal positions differ. */
  readonly tracks: ReadonlySet<(typeof TRACKED)[number]>;
  /** Some effect can leave a unit with more HP than its Health. */
  readonly passesHealth: boolean;
}

type Stock = Pick<
  UnitRules<never, ReadUnit>,
  'id' | 'stockSkills' | 'stockStatuses' | 'statusRule' | 'takenWords'
>;

/** The text of the scenario's rules, with that of each stock definition that it might use. */
function everythingWritten(scenario: HouseScenario, { stockSkills, stockStatuses }: Stock): string {
  let text = JSON.stringify({ ...scenario, map: '', claims: [], rulings: [] });
  for (const definitions of [stockSkills, stockStatuses, stockStatuses])
    for (const [name, definition] of Object.entries(definitions))
      if (text.includes(`"${name}`)) text += JSON.stringify(definition);
  return text;
}

/** These read a game and are no part of its rules, so they bear on nothing but what is kept for them. */
function claimsAndRulings(scenario: HouseScenario): string {
  const expected = rulingsOf(scenario).flatMap(({ expect }) => expect.map(({ holds = '' }) => holds));
  return [...claimsOf(scenario).map(claimFormula), ...expected].join(' ');
}

function read(scenario: HouseScenario, stock: Stock): Content {
  const statusOf = (
    name: string,
    { shed, abilities, text }: StatusDefinition,
    rule: string,
    marks: Partial<Ability>,
  ): [string, Status] => [
    name,
    {
      shed,
      rule,
      abilities: abilitiesIn(name, abilities, {
        rule,
        ofStatus: name,
        ...marks,
        ...(text !== undefined && { text }),
      }),
    },
  ];
  const rules = (scenario.houseRules ?? []).map((one) => ({
    ...one,
    rule: houseRuleId(stock.id, one.name),
    isHouse: true,
  }));
  const text = everythingWritten(scenario, stock);
  const formulas = `${text} ${claimsAndRulings(scenario)}`;
  return {
    statuses: new Map([
      ...Object.entries(stock.stockStatuses)
        .filter(([name]) => !stock.takenWords?.(scenario).includes(name))
        .map(([name, one]) => statusOf(name, one, stock.statusRule(name), {})),
      ...Object.entries(scenario.statuses ?? {}).map(([name, one]) =>
        statusOf(name, one, houseRuleId(stock.id, name, 'status'), { isHouse: true }),
      ),
    ]),
    timedRules: rules.filter(({ when }) => when !== ALWAYS),
    passiveRules: rules.filter(({ when }) => when === ALWAYS),
    passesHealth: /"effect":"(gain-hp|revive)"/.test(text),
    tracks: new Set(TRACKED.filter((field) => new RegExp(`\\.\\s*${field}\\b`, 'i').test(formulas))),
  };
}

export function contentReader(stock: Stock): (scenario: HouseScenario) => Content {
  const known = new WeakMap<HouseScenario, Content>();
  let last: { scenario: HouseScenario; content: Content } | undefined;
  return (scenario) => {
    if (last?.scenario !== scenario) {
      last = { scenario, content: known.get(scenario) ?? read(scenario, stock) };
      known.set(scenario, last.content);
    }
    return last.content;
  };
}
