import { splitSkill } from '../../model/ability.js';
import { because, type ProblemKey } from '../cause.js';
import type { Flaw } from '../problem.js';
import { quote } from '../words.js';
import { type Survey, writtenAbilities } from './survey.js';

/** A definition that nothing uses. One that takes the place of a stock status may be given by a stock skill. */
export function warnOfUnused(survey: Survey, onTracks: readonly string[] = []): Flaw[] {
  const { scenario, dialect, holders, table, ownSkills = {}, faces = [] } = survey;
  const effects = writtenAbilities(survey).flatMap((one) => [one, ...(one.afterwards ?? [])]);
  const skills = new Set(holders.flatMap((one) => one.skills.map((skill) => splitSkill(skill, table)[0])));
  const statuses = new Set([
    ...dialect.statuses,
    ...onTracks,
    ...holders.flatMap((one) => one.statuses ?? []),
    ...[...effects, ...faces.map(({ value }) => value)].flatMap(({ effect, status }) =>
      effect === 'gain-status' ? [status] : [],
    ),
  ]);
  const unused = (key: string, all: object, used: ReadonlySet<unknown>, why: ProblemKey): Flaw[] =>
    Object.keys(all)
      .filter((name) => !used.has(name))
      .map((name) => ({ path: [key, name], at: 'key', ...because(why, { name: quote(name) }) }));
  return [
    ...unused(dialect.skillsKey, ownSkills, skills, 'unused.skill'),
    ...unused('statuses', scenario.statuses ?? {}, statuses, 'unused.status'),
  ];
}
