import { readdirSync, readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { createBot } from '../../play/bots.js';
import { choices, whyNot } from '../../play/choices.js';
import { describe } from '../../play/describe.js';
import { Session } from '../../play/session.js';
import { parseScenario } from '../../rulesets/parse.js';
import { formatProblem } from '../../scenario/problem.js';

const SAMPLES = new URL('../../scenarios/', import.meta.url);

export const sampleNames = () => readdirSync(SAMPLES).filter((name) => name.endsWith('.yaml'));
export const sampleText = (name) => readFileSync(new URL(name, SAMPLES), 'utf8');

const textOf = (source) => (typeof source === 'string' ? source : stringify(source));

/** A scenario, from YAML or from plain data, that must be valid. */
export function load(source, ruleSets = []) {
  const read = parseScenario(textOf(source), ruleSets);
  if (!read.ok) throw new Error(read.problems.map((problem) => formatProblem(problem)).join('\n'));
  return {
    scenario: read.scenario,
    ruleSet: read.ruleSet,
  };
}

/** The problems of a scenario, as `path: cause`. */
export function problemsOf(source, ruleSets = []) {
  const read = parseScenario(textOf(source), ruleSets);
  return read.ok ? [] : read.problems.map(({ path, cause }) => `${path}: ${cause}`);
}

const loaded = new Map();

/** Mutation testing runs a test thousands of times, and reading its scenario would be half of the work. */
function loadOnce(source, ruleSets) {
  if (!globalThis.__stryker__ || ruleSets.length > 0) return load(source, ruleSets);
  const key = JSON.stringify(source);
  if (!loaded.has(key)) loaded.set(key, load(source));
  const { scenario, ruleSet } = loaded.get(key);
  return { scenario: structuredClone(scenario), ruleSet };
}

/** A started game for a test to script. Dice are entered by hand unless a seed is given. */
export function sitDown(source, { seed = undefined, ruleSets = [] } = {}) {
  const { scenario, ruleSet } = loadOnce(source, ruleSets);
  const session = new Session(ruleSet, { scenario, seed, dice: seed === undefined ? 'manual' : 'seeded' });
  const table = {
    session,
    get game() {
      return session.getSnapshot().context;
    },
    get question() {
      return choices(session.getSnapshot());
    },
    /** The journal so far, or its entries of these types. */
    entries: (...types) => session.journal().filter(({ type }) => types.length === 0 || types.includes(type)),
    whyNot: (event) => whyNot(session.getSnapshot(), event),
    /** Each event must be accepted. */
    send(...events) {
      for (const event of events) {
        const refused = session.send(event);
        if (refused)
          throw new Error(
            `${JSON.stringify(event)} was refused at "${describe(table.question ?? refused)}": ${describe(refused)}`,
          );
      }
      return table;
    },
    roll(...faces) {
      for (const face of faces) table.send({ type: table.question.events[0].type, face });
      return table;
    },
    /** A bot plays until the test's moment, or with no test to the end. */
    until(isTime = undefined, botName = 'passive') {
      const bot = createBot(botName, ruleSet, seed);
      while (table.question && !isTime?.(table)) table.send(bot(session.getSnapshot()));
      if (isTime && !isTime(table)) throw new Error('The game ended before that moment came');
      return table;
    },
  };
  return table.send({ type: 'start' });
}
