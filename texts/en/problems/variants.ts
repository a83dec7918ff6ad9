/** Variants and settings. */
export const variantProblems = {
  'variant.unless': 'unless the scenario supplies it, {cause}',
  'not-a-variant': 'expected a variant, with keys such as rules and houseRules',
  'variant.scenario-key': '{key} belongs in a scenario; a variant has only rules: {list}',
  'variant.no-such-key': 'the rules {id} have no such key; {hint}',
  'variant.alone': 'this is a variant, which has no map or units; name a scenario, and add "--with {file}"',
  'setting.unit': '{name} is a unit; name one of its stats too, as in "{unit}.health"',
  'setting.or-stat': "{cause}; a unit's stat is written UNIT.STAT",
  'setting.no-stat': '{id} has no {name} to set; {hint}',
  'setting.empty': 'there is no value after the "="',
  'setting.list': 'this is a list and not a number[, and is now {list}]; write the whole list in brackets',
  'variant.the-scenario': 'the scenario',
  'variant.other-rules': 'this variant is for {rules}, but the rules of {file} are {id}',
  'variant.twice': 'this variant is given twice, and counts once',
  'variant.with': '{cause} (with {labels})',
  'variant.over': '{cause} (when laid over {file})',
};
