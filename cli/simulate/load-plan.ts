import { createRequire } from 'node:module';
import { fingerprintOf } from '../../analysis/simulation/fingerprint.js';
import { planLadder } from '../../analysis/simulation/ladder.js';
import { type Plan, planPlain } from '../../analysis/simulation/plan.js';
import { type Axis, planSweep, type SweptScenario, sweptScenarios } from '../../analysis/simulation/sweep.js';
import { parseValues } from '../../analysis/simulation/sweep-values.js';
import type { Scenario } from '../../model/game.js';
import { sameJson } from '../../model/json.js';
import type { RuleSet } from '../../play/rule-set.js';
import { OTHER_SIDES } from '../../play/seating.js';
import { sidesOf } from '../../play/sides.js';
import { parseSetting } from '../../scenario/variants/setting.js';
import { loadBots, seatBots, sideCalled } from '../bots.js';
import { readText } from '../files.js';
import { loadAlternative, loadScenario, type ScenarioFile } from '../load.js';
import { loadRuleSets } from '../rule-sets.js';
import { Failure, print, type Stream } from '../terminal.js';
import type { SimulateOptions } from './options.js';

/** The library throws a `RangeError` for what its caller has got wrong. */
function refusing<T>(flag: string, job: () => T): T {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Failure(
      `${flag}: ${error.message.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase())}`,
    );
  }
}

function axisFrom(text: string): Axis {
  const setting = parseSetting(text);
  if (!setting)
    throw new Failure(
      `--sweep ${text}: expected NAME=VALUES, as in miller.health=7..12 or miller.health=7,9,11`,
    );
  return [setting.name, refusing(`--sweep ${text}`, () => parseValues(setting.value))];
}

function loadSweep(loaded: ScenarioFile, sweeps: readonly string[]): SweptScenario[] {
  return refusing('--sweep', () =>
    sweptScenarios(
      sweeps.map(axisFrom),
      (settings) => loaded.vary(settings.map((one) => ({ ...one, label: `--sweep ${one.label}` }))).scenario,
    ),
  );
}

async function loadOther(vs: string, first: ScenarioFile, ruleSets: readonly RuleSet[]): Promise<Scenario> {
  const { ruleSet, scenario } = await loadAlternative('--vs', vs, first, ruleSets);
  if (ruleSet.id === first.ruleSet.id) return scenario;
  throw new Failure(
    `--vs ${vs}: its rules are ${ruleSet.id}, which cannot be compared with ${first.ruleSet.id}`,
  );
}

/** Far above any module that a person writes. Only so much of a larger one is in the fingerprint. */
const MOST_MODULE_BYTES = 2 ** 24;

async function withVersions(plan: Plan, rules: string | undefined): Promise<Plan> {
  const { version }: { version: string } = createRequire(import.meta.url)('battlechart/package.json');
  const code = rules && (await readText(rules, MOST_MODULE_BYTES)).replaceAll('\r\n', '\n');
  return {
    ...plan,
    fingerprint: { version, ...(code && { module: fingerprintOf(code) }), ...plan.fingerprint },
  };
}

/** Reads and checks all that the command line asks for, before any game is played. */
export async function loadPlan(
  file: string,
  options: SimulateOptions,
  err: Stream,
): Promise<{ readonly plan: Plan; readonly loaded: ScenarioFile }> {
  const { rules, effort, ladder, sweep } = options;
  if (options.side !== undefined && !ladder && !sweep)
    throw new Failure('--side says whose wins a --ladder or a --sweep counts, and needs one of them');
  const ruleSets = await loadRuleSets(rules);
  const flags = await loadBots(options);
  const loaded = await loadScenario(file, ruleSets, options);
  const { ruleSet, scenario } = loaded;
  const vs = options.vs === undefined ? undefined : await loadOther(options.vs, loaded, ruleSets);
  if (vs && sameJson(vs, scenario))
    print(err, [
      [['yellow', `--vs ${options.vs}: warning: this changes nothing, so A and B are the same scenario`]],
    ]);
  const swept = sweep && loadSweep(loaded, sweep);
  const scenarios = swept?.map((cell) => cell.scenario) ?? (vs ? [scenario, vs] : [scenario]);
  const bot = seatBots(
    flags,
    scenarios.map((one) => ({ ruleSet, scenario: one })),
    err,
  );
  const side =
    options.side === undefined
      ? undefined
      : sideCalled(`--side ${options.side}`, options.side, sidesOf(ruleSet, scenario).all);

  function planned(): Plan {
    if (swept) return refusing('--sweep', () => planSweep(ruleSet, swept, { bot, effort, side }));
    if (!ladder) return planPlain(ruleSet, scenario, { bot, effort, vs });
    const plan = refusing('--ladder', () => planLadder(ruleSet, scenario, { bot, effort, side, vs }));
    if (OTHER_SIDES in bot && Object.keys(plan.fingerprint.bots).length === 0)
      print(err, [
        [['yellow', '--bot: warning: this changes nothing, since every side that decides climbs the ladder']],
      ]);
    return plan;
  }

  return { plan: await withVersions(planned(), rules), loaded };
}
