// Abilities that can never fire for those who have them. A skill may be shared with units that it does fit.

import { splitSkill } from '../../model/ability.js';
import { because } from '../cause.js';
import { found } from '../checks.js';
import type { Flaw } from '../problem.js';
import { type Aims, kindsWritten, misaims } from './aims.js';
import { grantedBy, type Holder, type Survey } from './survey.js';

/** A house rule at a timing that never comes to any kind of unit in its `for`. */
function warnOfTimings({ scenario, aims, whyNever }: Survey): Flaw[] {
  return found(scenario.houseRules ?? [], 'houseRules').flatMap(({ path, value }) => {
    const whys = kindsWritten(aims, value.for)?.map((kind) => whyNever(value.when, kind));
    return whys?.every(Boolean)
      ? [{ path: [...path, 'when'], ...because('never.house-rule', { why: whys[0] }) }]
      : [];
  });
}

function warnOfHolder({ dialect, table, ownSkills = {} }: Survey, aims: Aims, holder: Holder): Flaw[] {
  const written = found(holder.abilities, ...holder.path, 'abilities');
  const skills = found(holder.skills, ...holder.path, dialect.skillsKey);
  return [
    ...written.flatMap((ability) => misaims(aims, ability, [holder.kind])),
    ...skills
      .filter(({ value }) => Object.hasOwn(ownSkills, splitSkill(value, table)[0]))
      .flatMap(({ path, value: skill }) =>
        grantedBy(table, skill)
          .flatMap((value) => misaims(aims, { path, value }, [holder.kind]))
          .map((flaw) => ({ ...flaw, path })),
      ),
  ];
}

export function warnOfIdleRules(survey: Survey): Flaw[] {
  const { scenario, holders, faces = [] } = survey;
  // A rule can let a unit target its allies, so this is enough for a warning, but not for a refusal.
  const aims: Aims = {
    ...survey.aims,
    kindsIn: (name, owners) => survey.aims.kindsIn(name === 'targets' ? 'opponents' : name, owners),
  };
  return [
    ...warnOfTimings(survey),
    ...found(scenario.houseRules ?? [], 'houseRules').flatMap((rule) => misaims(aims, rule)),
    ...faces.flatMap((face) => misaims(aims, face, ['adventurer'])),
    ...holders.flatMap((holder) => warnOfHolder(survey, aims, holder)),
  ];
}
