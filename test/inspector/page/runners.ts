import { doJob } from '../../../inspector/page/worker/jobs.js';
import { STOCK_RULE_SETS } from '../../../rulesets/stock.js';

/** Does the worker's jobs in this thread, each after `delay()` milliseconds. `jobs` lists those that were done. */
export function localRunner({ ruleSets = STOCK_RULE_SETS, delay = () => 0 } = {}) {
  let timer = null;
  const jobs = [];
  const run = (job, tell) =>
    new Promise((resolve, reject) => {
      const sent = structuredClone(job);
      const ruleSet = ruleSets.find(({ id }) => id === job.rules);
      timer = setTimeout(() => {
        jobs.push(job.name);
        try {
          resolve(structuredClone(doJob(ruleSet, sent, (soFar) => tell?.(structuredClone(soFar)))));
        } catch (error) {
          reject(error);
        }
      }, delay());
    });
  return { jobs, run, stop: () => clearTimeout(timer) };
}

/** The first value of a `Lasting`, from now on, of which this is true. */
export function until(lasting, isSo) {
  return new Promise((resolve) => {
    const look = () => isSo(lasting.get()) && resolve(lasting.get());
    lasting.subscribe(look);
    look();
  });
}
