// A test runner for Stryker that stays in one process. Its vitest runner starts a worker for each
// mutant, which takes far longer than the tests do.
import { readFileSync, writeFileSync } from 'node:fs';
import { createContext, Script } from 'node:vm';
import { likeliestFirst } from './order.js';

/** A mutant that has passed this many CPU seconds of tests counts as a survivor. */
const PATIENCE = Number(process.env.MUTANT_SECONDS ?? 5) * 1000;
/** A test has hung when it has used this much CPU time, and ten times what it took without the mutant. */
const HUNG = 2000;
/** Written in Stryker's sandbox, for the processes that did not make the first run. */
const FIRST_RUN = 'first-run.json';

globalThis.__stryker__ ??= {};
const stryker = globalThis.__stryker__;

function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const call = new Script('work()');
const caller = createContext({});

/** Only the clock can stop a loop, so on a busy machine the work may have to be tried again for longer. */
async function hangs(work, limit) {
  for (let timeout = limit * 2; ; timeout *= 3) {
    const start = cpuTime();
    try {
      caller.work = work;
      await call.runInContext(caller, { timeout: Math.ceil(timeout) });
      return false;
    } catch (error) {
      if (error?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      if (cpuTime() - start >= limit) return true;
    }
  }
}

/** Runs tests with a mutant, until one fails or the time is up. `missed` passed without coming to it. */
async function face(activeMutant, tests, testsOf) {
  Object.assign(stryker, { activeMutant, hitCount: 0 });
  const end = cpuTime() + PATIENCE;
  const missed = [];
  let nrOfTests = 0;
  for (const test of tests) {
    const hitsBefore = stryker.hitCount;
    nrOfTests += 1;
    try {
      if (await hangs(() => testsOf(test.file)[test.index].run(), HUNG + 10 * test.timeSpentMs))
        return { status: 'timeout', test };
    } catch (error) {
      if (stryker.hitCount > stryker.hitLimit)
        return { status: 'timeout', reason: 'Hit limit reached', test };
      const failureMessage = String(error).slice(0, 200);
      return { status: 'killed', killedBy: [test.id], failureMessage, nrOfTests, test };
    }
    if (stryker.hitCount === hitsBefore) missed.push(test);
    if (cpuTime() > end) break;
  }
  return { status: 'survived', nrOfTests, missed };
}

class Runner {
  killers = new Map();

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    this.suite = await import('./suite.js');
  }

  async dryRun() {
    const tests = [];
    for (const file of this.suite.FILES)
      for (const [index, { name, run }] of this.suite.freshSuite()(file).entries()) {
        const test = { id: String(tests.length), name: `${file}: ${name}`, file, index, status: 0 };
        const start = cpuTime();
        stryker.currentTestId = test.id;
        try {
          await run();
        } catch (error) {
          Object.assign(test, { status: 1, failureMessage: String(error) });
        }
        stryker.currentTestId = undefined;
        tests.push({ ...test, timeSpentMs: cpuTime() - start });
      }
    const { mutantCoverage } = stryker;
    writeFileSync(FIRST_RUN, JSON.stringify({ tests, reached: mutantCoverage.perTest }));
    return { status: 'complete', tests, mutantCoverage };
  }

  /**
   * Modules that are warm save most of the time, but their caches may hide a mutant or hold what an earlier
   * one spoilt. So a killer must pass again without the mutant, and a test that missed it is run afresh.
   */
  async whileWarm(mutant, tests) {
    this.warm ??= this.suite.freshSuite();
    const result = await face(mutant, tests, this.warm);
    if (result.status === 'survived') {
      const again = result.missed.length > 0 && (await face(mutant, result.missed, this.suite.freshSuite()));
      return again && again.status !== 'survived' ? again : result;
    }
    if ((await face(undefined, [result.test], this.warm)).status === 'survived') return result;
    this.warm = undefined;
  }

  async mutantRun({ activeMutant: { id }, mutantActivation, testFilter, hitLimit }) {
    this.firstRun ??= JSON.parse(readFileSync(FIRST_RUN, 'utf8'));
    const { tests: all, reached } = this.firstRun;
    const tests = likeliestFirst(
      Number(id),
      testFilter?.map((one) => all[one]) ?? all,
      reached,
      this.killers,
    );
    stryker.hitLimit = hitLimit;
    const {
      test,
      missed: _,
      ...result
    } = (mutantActivation === 'runtime' && (await this.whileWarm(id, tests))) ||
    (await face(id, tests, this.suite.freshSuite()));
    if (result.status === 'killed') this.killers.set(Number(id), test.id);
    return result;
  }
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'examples', injectableClass: Runner }];
