import { expect, test } from 'vitest';
import { NO_TOTALS } from '../../analysis/simulation/index.js';
import { progressBar } from '../../cli/progress.js';
import { addSteps, NO_STEPS, playSteps } from '../../cli/simulate/seed-by-seed.js';

test.each([1, 2, 3, 4, 7])('batches of %i steps give three cells the same whole runs, each once', (size) => {
  const play = (cell, { from, runs }) => {
    const crashes = Array.from({ length: runs }, (_, i) => ({ seed: from + i, error: cell }));
    return { first: { ...NO_TOTALS, crashes } };
  };
  let sum = NO_STEPS;
  for (let skipped = 0; skipped < 20; skipped += size) {
    sum = addSteps(sum, playSteps(['a', 'b', 'c'], { from: 11 }, { skipped, runs: size }, play));
    const runs = Math.floor((skipped + size) / 3);
    expect(sum.whole).toEqual(
      runs > 0 ? ['a', 'b', 'c'].map((cell) => play(cell, { from: 11, runs })) : undefined,
    );
  }
});

function shown(isTTY, moments) {
  const lines = [];
  let time = 0;
  const bar = progressBar({ isTTY, write: (text) => lines.push(text) }, 'Work', () => time, { logs: true });
  for (const [seconds, done] of moments) {
    time = 1000 * seconds;
    bar.show(done, 100);
  }
  return lines;
}

test('the time left follows the pace so far, and counts down while a slow game is played', () => {
  const moments = [
    [1, 0],
    [60, 1],
    [120, 11],
    [240, 11],
    [624, 95],
  ];
  expect(shown(true, moments).map((line) => line.split('] ')[1])).toEqual([
    '0 of 100',
    '1 of 100, about 1 h 39 min left',
    '11 of 100, about 9 min left',
    '11 of 100, about 7 min left',
    '95 of 100, about 30 s left',
  ]);
});

test('a log gets a plain line each minute', () => {
  expect(
    shown(false, [
      [30, 10],
      [60, 20],
      [90, 30],
    ]),
  ).toEqual(['Work: 20 of 100, about 4 min left\n']);
});
