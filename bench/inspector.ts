import { pathToFileURL } from 'node:url';
import { findChromium } from '../scripts/chromium.js';
import { withInspector } from '../scripts/open-inspector.js';
import { percentile, type Row } from './row.js';

const SAMPLES = ['full-party.yaml', 'allies.yaml'];
const STEPS = 250;
const GOAL_MS = 50;
/** A page spends its first seconds laying out the views of the chart that it will need. */
const SETTLING_MS = 5000;

/** Runs in the page. A step lasts from the click until the browser has drawn the next frame. */
async function timeSteps(steps: number): Promise<number[]> {
  const button = document.querySelector<HTMLButtonElement>('[aria-label="Forward a microstep"]');
  const times: number[] = [];
  while (button && !button.disabled && times.length < steps) {
    const start = performance.now();
    button.click();
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    times.push(performance.now() - start);
  }
  return times;
}

/** A first pass through a new game, so the bot's decisions are in the times. */
async function stepThrough(sample: string, waitMs: number): Promise<{ result: string; holds: boolean }> {
  const times = await withInspector(sample, {}, async (page) => {
    await page.waitForSelector('.chart-view svg text');
    await page.waitForTimeout(waitMs);
    return page.evaluate(timeSteps, STEPS);
  });
  if (times.length < STEPS) throw new Error(`${sample} had only ${times.length} steps`);
  const at = (share: number): string => `${percentile(times, share).toFixed(0)} ms`;
  return {
    result: `median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`,
    holds: percentile(times, 0.95) < GOAL_MS,
  };
}

export async function inspectorRows(): Promise<Row[]> {
  if (!findChromium())
    return [{ measure: 'A step of the inspector', result: 'not measured: no Chromium was found' }];
  const rows: Row[] = [];
  for (const sample of SAMPLES) {
    const [settled, atOnce] = [await stepThrough(sample, SETTLING_MS), await stepThrough(sample, 0)];
    rows.push(
      {
        measure: `A step of the inspector, click to frame, \`${sample.replace('.yaml', '')}\``,
        goal: `95th percentile under ${GOAL_MS} ms`,
        ...settled,
      },
      { measure: 'The same, begun the moment that the page opens', result: atOnce.result },
    );
  }
  return rows;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  for (const { measure, result } of await inspectorRows()) console.log(`${measure}: ${result}`);
}
