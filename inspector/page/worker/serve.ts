// What the page does off its own thread: the jobs of Balance and Check, and the decisions of a bot that is slow.
import { messageOf } from '../../../analysis/running/trial.js';
import { must } from '../../../model/json.js';
import type { RuleSet } from '../../../play/rule-set.js';
import { doJob, type Job, type JobMessage, type JobName } from './jobs.js';
import { answersTo, type Puzzle } from './puzzle.js';

const post = (message: JobMessage<JobName>): void => postMessage(message);

export function serve(ruleSets: readonly RuleSet[]): void {
  const ruleSetOf = (rules: string): RuleSet =>
    must(
      ruleSets.find(({ id }) => id === rules),
      'the rule set of the scenario',
    );
  addEventListener('message', ({ data }: MessageEvent<Job | Puzzle>) => {
    if ('record' in data) {
      for (const answer of answersTo(ruleSetOf(data.record.scenario.rules), data)) postMessage(answer);
      return;
    }
    try {
      const answer = doJob(ruleSetOf(data.rules), data, (soFar) => post({ answer: soFar, isLast: false }));
      post({ answer, isLast: true });
    } catch (error) {
      post({ failure: messageOf(error) });
    }
  });
}
