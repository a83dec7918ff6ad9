/** Records, and their JSON. */
export const recordProblems = {
  'json.cut-short': 'it is cut short here',
  'json.invalid': 'this is not a record, or it is damaged: it is not valid JSON: {cause}',
  'json.keys': 'these keys are over the limit of {limit}',
  'json.key': 'expected a key in double quotes',
  'json.colon': 'expected ":"',
  'json.comma': 'expected "," or "{close}"',
  'json.extra-comma': 'nothing follows this comma; remove it',
  'json.deep': 'this is nested past the limit of {limit} levels',
  'json.stray': 'this cannot be here',
  'json.after-end': 'nothing may follow the last bracket',
  'record.brackets': 'the record is over the limit of {limit} lists and groups of keys',
  'record.values': 'outside its steps, the record is over the limit of {limit} values',
  'record.large': 'the record is over the limit of 64 MB',
  'record.not-one': 'this is not a record: it has no "record" key',
  'record.rule-set': 'the rule set {record} is not known; {hint}',
  'record.differs': 'the replay differs at step {step}{event}: {cause}',
  'record.not-a-variant': 'this is a record, not a variant',
  'record.not-a-scenario': 'this is a record, not a scenario; try "battlechart replay"',
  'record.earlier':
    '{file} was saved under version {saved} of the rules, and this is version {version}. It replays as it was played, with these options: {options}.',
  'game.of': '{rules}, seed {seed}',
};
