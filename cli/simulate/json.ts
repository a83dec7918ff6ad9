import { fingerprintOf } from '../../analysis/simulation/fingerprint.js';
import { compare } from '../../analysis/simulation/pairs.js';
import { readLadder } from '../../analysis/simulation/read-ladder.js';
import { readSweep } from '../../analysis/simulation/read-sweep.js';
import { seedAt } from '../../analysis/simulation/runs.js';
import { gapsIn, isPaired, kindOf, runsIn, type Study } from '../../analysis/simulation/study.js';
import { summarise } from '../../analysis/simulation/summary.js';
import { gamesIn } from '../../analysis/simulation/tables.js';
import type { Totals } from '../../analysis/simulation/totals.js';
import { must, own } from '../../model/json.js';
import { OTHER_SIDES } from '../../play/seating.js';
import { crashesIn, type Results } from './results.js';

function countsJson(study: Study, { runs, outcomes, crashed }: Totals): object {
  const names = new Set([...study.outcomes, ...Object.keys(outcomes)]);
  return {
    runs,
    outcomes: Object.fromEntries([...names].map((name) => [name, gamesIn(outcomes, name)])),
    crashed,
  };
}

/** `summary` is for reading, and `totals` for `addTotals`. */
function summaryJson(study: Study, totals: Totals): object {
  return { ...countsJson(study, totals), summary: summarise(study, totals), totals };
}

const totalsAt = ({ cells }: Study, place: number) => must(cells[place], 'a cell').totals;

function plainJson({ study, titles }: Results): object {
  const totals = totalsAt(study, 0);
  return {
    ...summaryJson(study, totals.first),
    ...(isPaired(totals) && {
      vs: {
        with: titles.vs,
        ...summaryJson(study, totals.second),
        pairs: totals.pairs,
        differences: compare(totals),
      },
    }),
  };
}

function ladderJson({ study, titles }: Results): object {
  const { side, rungs, spread, vs } = readLadder(study);
  const ladder = rungs.map((rung, place) => {
    const totals = totalsAt(study, place);
    return {
      ...rung,
      ...countsJson(study, totals.first),
      ...(isPaired(totals) && { vs: { ...rung.vs, ...countsJson(study, totals.second) } }),
    };
  });
  return { side, ladder, spread, ...(vs && { vs: { with: titles.vs, ...vs } }) };
}

function sweepJson({ study }: Results, share: number | undefined): object {
  const { side, points, target } = readSweep(study, share);
  const sweep = points.map(({ set, wins }, place) => ({
    set,
    ...countsJson(study, totalsAt(study, place).first),
    wins,
  }));
  return { side, sweep, ...(target && { target }) };
}

function startJson({ numbering, ranges: [range] }: Study): object {
  if (!range) return {};
  return numbering === 'seed'
    ? { seed: range.first }
    : { from: range.first, seed: seedAt({ from: range.first }, 0) };
}

/** `merge` reads `titles` and `study`, and knows by `check` that the object is as it was written. */
export function reportJson(results: Results, target: number | undefined): object {
  const { study, titles, stopped } = results;
  const { rules, bots, effort } = study.fingerprint;
  const bot = own(bots, OTHER_SIDES);
  const gaps = gapsIn(study);
  const figures = { plain: plainJson, comparison: plainJson, ladder: ladderJson, sweep: sweepJson }[
    kindOf(study)
  ];
  const json = {
    rules,
    ...(bot === undefined ? { bots } : { bot }),
    effort,
    ...startJson(study),
    stopped,
    ...(gaps.length > 0 && { gaps }),
    runs: runsIn(study),
    crashed: crashesIn(study),
    ...figures(results, target),
    titles,
    study,
  };
  return { ...json, check: fingerprintOf(json) };
}
