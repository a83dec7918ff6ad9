import { releaseRows } from './against-release.js';
import { searchRows, simulateRows } from './commands.js';
import { decisionRows } from './decisions.js';
import { ladderRows } from './ladders.js';
import { pathingRows } from './pathing.js';
import { raceRows } from './race.js';
import { type Row, rounded } from './row.js';
import { strengthRows } from './strength.js';

// Runs the part that is named, and prints its rows as JSON.

function movementRows(): Row[] {
  return pathingRows().map(({ measure, ms, timesFaster }) => {
    const row = { measure: `Legal moves. ${measure}`, result: `${rounded(ms)} ms` };
    if (timesFaster === undefined) return row;
    const goal = measure.startsWith('Move 8') ? 20 : 100;
    const result = `${row.result}: ${rounded(timesFaster)} times as fast as brute force`;
    return { ...row, result, goal: `${goal} times or more`, holds: timesFaster >= goal };
  });
}

const PARTS = {
  race: raceRows,
  release: releaseRows,
  decisions: decisionRows,
  pathing: movementRows,
  simulate: simulateRows,
  search: searchRows,
  strength: strengthRows,
  ladders: ladderRows,
};

export type Part = keyof typeof PARTS;

for (const [name, rows] of Object.entries(PARTS)) {
  if (name === process.argv[2]) console.log(JSON.stringify(await rows()));
}
