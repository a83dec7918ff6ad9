/** Where a record and today's rules part. */
export const replayProblems = {
  'replay.refused': 'it is refused by {rule}: {refusal:refusal}',
  'replay.differs': 'it is legal, but what follows is not what the record says',
  'replay.outcome': 'the record says that the game {saved}, but it {now}',
  'replay.running': 'is still running',
  'replay.ended': 'has ended in {outcome:word}',
  'replay.version':
    '{cause} (it was saved under version {saved} of the rules, and this is version {version})',
};
