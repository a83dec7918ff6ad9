// The search bot against greedy on every sample, on the same seeds.
import { readdirSync } from 'node:fs';
import { readLadder } from '../analysis/simulation/read-ladder.js';
import type { Study } from '../analysis/simulation/study.js';
import { must } from '../model/json.js';
import { type Row, rounded } from './row.js';
import { runCommand, TODAY } from './run-command.js';

const BRIDGE = 'hold-the-bridge.yaml';

const RUNS: Readonly<Record<string, number>> = {
  [BRIDGE]: 60,
  'first-battle.yaml': 40,
  'two-players.yaml': 40,
};

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function ladderRow(name: string): Row {
  const runs = RUNS[name] ?? 12;
  const { printed, cpuSeconds } = runCommand(
    TODAY,
    'simulate',
    `scenarios/${name}`,
    '--ladder',
    '--runs',
    `${runs}`,
    '--json',
  );
  const { study }: { study: Study } = JSON.parse(printed);
  const { rungs, spread } = readLadder(study);
  const { decisions } = must(study.cells.at(-1), 'the top rung').totals.first;
  const wins = rungs.map(({ bot, wins }) => `${bot} ${percent(wins.share)}`).join(', ');
  const isEnough = name !== BRIDGE || must(rungs.at(-1), 'the top rung').wins.share >= 0.9;
  return {
    measure: `Wins in ${runs} games of \`${name}\``,
    result: `${wins}; ${rounded(cpuSeconds / decisions)} CPU s a decision`,
    goal: `search ${name === BRIDGE ? '90% or more' : 'not behind greedy beyond noise'}, at about 0.5 s`,
    holds: isEnough && spread.care.high >= 0 && cpuSeconds / decisions <= 0.6,
  };
}

export const ladderRows = (): Row[] =>
  readdirSync('scenarios')
    .filter((name) => name.endsWith('.yaml'))
    .map(ladderRow);
