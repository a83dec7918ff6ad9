// How far each bot is from best play, on scenarios that exhaustive search solves.
import { readdirSync, readFileSync } from 'node:fs';
import { solve } from '../analysis/exhaustive/best-play.js';
import { meanInterval } from '../analysis/simulation/intervals.js';
import { seedOfRun } from '../analysis/simulation/runs.js';
import { sumOf } from '../analysis/simulation/tables.js';
import { teamToCount } from '../analysis/simulation/wins.js';
import { must } from '../model/json.js';
import type { BotName } from '../play/bot-names.js';
import { createPlayer } from '../play/bots.js';
import { type Row, rounded, settingOf } from './row.js';
import { shortfallOf } from './shortfall.js';

const GAMES = { random: 4000, greedy: 4000, search: 50 };

const points = (share: number): string => (100 * share).toFixed(1);

function measure(file: string) {
  const setting = settingOf(readFileSync(file, 'utf8'));
  const { ruleSet, scenario } = setting;
  const solved = solve(ruleSet, scenario);
  const side = must(teamToCount(ruleSet, [scenario], undefined, [])[0], 'a side');
  function below(bot: BotName & keyof typeof GAMES) {
    const games = GAMES[bot];
    const before = process.cpuUsage();
    const lost = Array.from({ length: games }, (_, run) =>
      shortfallOf(setting, solved, side, createPlayer(bot, ruleSet, seedOfRun(run + 1))),
    );
    const { user, system } = process.cpuUsage(before);
    const sum = sumOf(lost);
    const interval = meanInterval({ sum, squares: sumOf(lost.map((one) => one ** 2)) }, games);
    return {
      mean: sum / games,
      reach: (interval?.high ?? 0) - sum / games,
      seconds: (user + system) / 1e6 / games,
    };
  }
  return {
    best: solved.winChance(solved.start, side),
    random: below('random'),
    greedy: below('greedy'),
    search: below('search'),
  };
}

function folderRows(folder: string): Row[] {
  const all = readdirSync(`bench/solved/${folder}`).map((name) => ({
    name: `${folder}/${name}`,
    ...measure(`bench/solved/${folder}/${name}`),
  }));
  const mean = (bot: keyof typeof GAMES): number => sumOf(all.map((one) => one[bot].mean)) / all.length;
  return [
    ...all.map(({ name, best, random, greedy, search }) => ({
      measure: `Points below best play (${points(best)}%) in \`${name}\``,
      result:
        `random ${points(random.mean)}, greedy ${points(greedy.mean)}, ` +
        `search ${points(search.mean)} ± ${points(search.reach)} at ${rounded(search.seconds)} CPU s a game`,
      goal: 'search within 5, at about 1 s a game',
      holds: search.mean <= 0.05 && search.seconds <= 1.2,
    })),
    {
      measure: `The mean of those ${all.length}`,
      result: `random ${points(mean('random'))}, greedy ${points(mean('greedy'))}, search ${points(mean('search'))}`,
      goal: 'search within 3',
      holds: mean('search') <= 0.03,
    },
  ];
}

/** The bot's constants were chosen on `tuned`. Those in `fresh` were written afterwards. */
export const strengthRows = (): Row[] => ['fresh', 'tuned'].flatMap(folderRows);
