// Fits a scenario's own rules, as they were drawn, to its rule set and its units.
import type {
  Definitions,
  FlowStep,
  HouseEnding,
  OwnTraits,
  SkillDefinition,
  StatusDefinition,
  Written,
} from '../../model/house-rules.js';
import { type Aims, misaims } from '../../scenario/rules/aims.js';
import { nth } from './common.js';
import { chooser, writerFor } from './formulas.js';
import { abilityWriter, type Stage } from './own-abilities.js';
import type { AbilitySketch, RuleSketch } from './rule-sketches.js';

/** What a rule set and a finished draft say, before the draft has rules of its own. */
export interface Setting extends Omit<Stage, 'ownStats' | 'ownPhases' | 'marks'> {
  /** The rule set's phases. Someone must act in the first. */
  readonly phases: readonly string[];
  /** What an ending can say: `{ outcome }` or `{ winner }`. */
  readonly results: readonly Pick<HouseEnding, 'outcome' | 'winner'>[];
  readonly aims: Omit<Aims, 'kindOf'>;
  /** The stock skills that such a unit may have, as a file writes them. */
  skillsFor(kind: string): readonly string[];
}

/** What to add to a unit's sheet. */
export interface Traits extends OwnTraits {
  readonly abilities: readonly Written[];
  readonly skills: readonly string[];
  readonly statuses: readonly string[];
}

export interface OwnRules {
  /** The keys that have one name in both rule sets. */
  readonly keys: {
    readonly flow?: readonly FlowStep[];
    readonly houseRules?: readonly Written[];
    readonly endings?: readonly HouseEnding[];
    readonly statuses?: Definitions<StatusDefinition>;
    readonly stepCosts?: Readonly<Record<string, number>>;
  };
  readonly skills?: Definitions<SkillDefinition>;
  /** For the units in any order, counted from 0. The first must be asked for, since it has the own stat and tag. */
  traitsOf(index: number, kind: string): Traits;
}

const OWN = {
  phases: ['dusk', 'Прилив'],
  statuses: ['soaked', 'marked'],
  skills: ['thorny', 'old hand'],
  stat: 'charge',
  tag: 'undead',
};

export function ownRulesOf(sketch: RuleSketch, setting: Setting): OwnRules {
  const [busiest = ''] = setting.phases;
  const ownStatuses = OWN.statuses.slice(0, sketch.statuses?.length ?? 0);
  const ownSkills = OWN.skills.slice(0, sketch.skills?.length ?? 0);
  const hasTraits = sketch.traits.length > 0;
  const phases = sketch.flow?.map(({ phase }) =>
    chooser(phase)([...setting.phases, ...setting.phases, ...OWN.phases]),
  );
  const statuses = [...ownStatuses, ...ownStatuses, ...setting.statuses];
  const stage: Stage = {
    ...setting,
    statuses,
    ownStats: hasTraits ? [OWN.stat] : [],
    ownPhases: OWN.phases.filter((phase) => phases?.includes(phase)),
    marks: [...statuses, ...ownSkills, ...(hasTraits ? [OWN.tag] : [])],
  };
  const write = writerFor(stage);
  const abilityOf = abilityWriter(stage);
  const fits = (value: Written): boolean =>
    misaims({ ...setting.aims, kindOf: () => 'unknown' }, { path: [], value }).length === 0;
  const anyonesOf = (drawn: readonly AbilitySketch[]): Written[] =>
    drawn.map((one) => abilityOf(one, {})).filter(fits);

  const houseRules = sketch.houseRules
    ?.map(({ rule, for: group }, index) => ({
      name: `rule-${index + 1}`,
      for: group && write.group(group, []),
      ...abilityOf(rule, { isTable: true }, group !== undefined),
    }))
    .filter(fits);
  // A phase that nothing uses is refused, so each has a rule that shows when it is played.
  const unused = stage.ownPhases.filter((phase) => !houseRules?.some(({ when }) => when === phase));
  const rules = [
    ...(houseRules ?? []),
    ...unused.map((when) => ({ name: `at ${when}`, when, effect: 'damage', to: 'strongest(units)' })),
  ];
  const steps = sketch.flow?.map((step, index): FlowStep => {
    const phase = phases?.[index] ?? busiest;
    return {
      phase,
      if: step.if && write.truth(step.if, []),
      text: step.text && 'The wind turns.',
      ...(phase === 'turns' && {
        for: step.for && write.group(step.for, []),
        by: step.by && write.number(step.by, ['it']).replace(/^\d+$/, 'it.hp'),
      }),
    };
  });
  const named = <T, D>(drawn: readonly T[] | undefined, names: readonly string[], define: (one: T) => D) =>
    drawn && Object.fromEntries(drawn.map((one, index) => [names[index] ?? '', define(one)]));

  return {
    keys: {
      flow: steps && (phases?.includes(busiest) ? steps : [...steps, { phase: busiest }]),
      houseRules: rules.length > 0 ? rules : undefined,
      endings: sketch.endings?.map((ending, index) => ({
        name: `ending-${index + 1}`,
        if: `round >= ${ending.from} and (${write.truth(ending.if, [])})`,
        ...nth(setting.results, ending.result),
      })),
      statuses: named(sketch.statuses, ownStatuses, (status) => ({
        abilities: anyonesOf(status.abilities),
        shed:
          status.shed === undefined
            ? undefined
            : {
                when: chooser(status.shed)(setting.words.shedTimings),
                if: status.if && write.truth(status.if, ['self']),
              },
      })),
      stepCosts:
        sketch.stepCosts &&
        Object.fromEntries(sketch.stepCosts.map(({ ground, cost }) => [nth(setting.grounds, ground), cost])),
    },
    skills: named(sketch.skills, ownSkills, (all) => ({ abilities: anyonesOf(all) })),
    traitsOf(index, kind) {
      const { abilities = [], skills = [], status, stat, tag } = sketch.traits[index] ?? {};
      const isFirst = hasTraits && index === 0;
      const stock = setting.skillsFor(kind);
      const drawn = skills.flatMap(
        (pick) => nth(pick % 3 === 0 && ownSkills[0] ? ownSkills : stock, pick >> 2) ?? [],
      );
      return {
        abilities: abilities
          .map((one, place) => ({
            name: `gift-${place + 1}`,
            ...abilityOf(one, { kind }),
          }))
          .filter(fits),
        skills: [...new Set(drawn)],
        statuses: status === undefined ? [] : [chooser(status)(statuses)],
        stats: isFirst || stat !== undefined ? { [OWN.stat]: stat ?? 0 } : undefined,
        tags: isFirst || tag ? [OWN.tag] : undefined,
      };
    },
  };
}
