// A schema is the same for every scenario, so the names that one defines are spelt alike in a step after it.
import type { Skill } from '../../model/ability.js';
import {
  type Definitions,
  type HouseScenario,
  type SkillDefinition,
  type StatusDefinition,
  skillsFrom,
  type Written,
} from '../../model/house-rules.js';
import { fold } from '../words.js';
import type { Dialect } from './dialect.js';
import { readSkill } from './read-skill.js';

type Rules = Pick<HouseScenario, 'flow' | 'houseRules' | 'statuses'>;

/** Each function leaves a name that is not known as it is, for the checks to report. */
export interface OwnNames {
  skill(written: string): string;
  status(written: string): string;
  ability<A extends Written>(written: A): A;
  readonly rules: Rules;
  readonly skills?: Definitions<SkillDefinition>;
}

/** Gives a word the spelling of the first of `names` that it matches. */
function spelling(names: readonly string[]): (written: string) => string {
  const known = new Map(names.toReversed().map((name) => [fold(name), name]));
  return (written) => known.get(fold(written)) ?? written;
}

/** The skills that a scenario's units can have. */
export function skillTable(dialect: Dialect, skills: Definitions<SkillDefinition> = {}): Definitions<Skill> {
  return { ...dialect.skills, ...skillsFrom(skills, () => ({})) };
}

export function ownNamesOf(
  dialect: Dialect,
  { flow, houseRules, statuses }: Rules,
  ownSkills?: Definitions<SkillDefinition>,
): OwnNames {
  const statusNames = [...dialect.statuses, ...Object.keys(statuses ?? {})];
  const status = spelling(statusNames);
  const phase = spelling(flow?.map((step) => step.phase) ?? []);

  function ability<A extends Written>(written: A): A {
    const { when, effect = '', modify, afterwards } = written;
    const isStatus = !dialect.effects.includes(effect) && statusNames.includes(status(effect));
    return {
      ...written,
      ...(when && { when: phase(when) }),
      ...(isStatus && written.status === undefined && { effect: 'gain-status', status: status(effect) }),
      ...(written.status && { status: status(written.status) }),
      ...(modify && !dialect.stats.includes(modify) && { modify: modify.toLowerCase() }),
      ...(afterwards && { afterwards: afterwards.map(ability) }),
    };
  }

  /** One that takes the place of a stock one takes its spelling too, since formulas ask for it by that. */
  const defined = <D extends SkillDefinition | StatusDefinition>(
    all: Definitions<D>,
    spell: (name: string) => string,
  ) =>
    Object.fromEntries(
      Object.entries(all).map(([name, one]): [string, D] => [
        spell(name),
        { ...one, ...(one.abilities && { abilities: one.abilities.map(ability) }) },
      ]),
    );

  const skills = ownSkills && defined(ownSkills, spelling(Object.keys(dialect.skills)));
  const table = skillTable(dialect, skills);
  return {
    skill(written) {
      const read = readSkill(written, table);
      return 'skill' in read ? read.skill : written;
    },
    status,
    ability,
    skills,
    rules: {
      ...(flow && { flow: flow.map((step) => ({ ...step, phase: phase(step.phase) })) }),
      ...(houseRules && { houseRules: houseRules.map(ability) }),
      ...(statuses && { statuses: defined(statuses, status) }),
    },
  };
}
