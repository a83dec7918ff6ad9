import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { must } from '../model/json.js';
import { findChromium } from '../scripts/chromium.js';
import { withInspector } from '../scripts/open-inspector.js';
import { percentile, type Row } from './row.js';

/** In each, a piece that Set-up drags between these two hexes. */
const SAMPLES = [
  { name: 'full-party', hexes: ['A1', 'B1'] },
  { name: 'allies', hexes: ['E3', 'E1'] },
] as const;
const STEPS = 250;
const EDITS = 20;
const ROUNDS_BEFORE_EDITS = 3;
const GOALS_MS = { step: 50, edit: 100, flow: 1000 };
/** A page spends its first seconds laying out the views of the chart that it will need. */
const SETTLING_MS = 5000;

/** Runs in the page. A step lasts from the click until the browser has drawn the next frame. */
async function timeSteps(steps: number): Promise<number[]> {
  const button = document.querySelector<HTMLButtonElement>('[aria-label="Forward a step"]');
  const times: number[] = [];
  while (button && !button.disabled && times.length < steps) {
    const start = performance.now();
    button.click();
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    times.push(performance.now() - start);
  }
  return times;
}

/** Runs in the page. From the mouse's next release until the frame in which these elements have other values. */
function watchForChange([selector, attribute]: readonly [string, string]): { time: Promise<number> } {
  const [read] = [
    () => Array.from(document.querySelectorAll(selector), (one) => one.getAttribute(attribute)).join(),
  ];
  const before = read();
  const released = new Promise<Event>((hear) =>
    addEventListener('pointerup', hear, { capture: true, once: true }),
  );
  const time = released.then(async ({ timeStamp }) => {
    do {
      if (performance.now() - timeStamp > 60_000) throw new Error(`${selector} did not change`);
      await new Promise(requestAnimationFrame);
    } while ([before, ''].includes(read()));
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() - timeStamp;
  });
  return { time };
}

async function timeGesture(
  page: Page,
  watched: readonly [string, string],
  gesture: () => Promise<void>,
): Promise<number> {
  const watch = await page.evaluateHandle(watchForChange, watched);
  await gesture();
  return watch.evaluate(({ time }) => time);
}

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).first().click();

async function settle(page: Page, ms = SETTLING_MS): Promise<void> {
  await page.waitForSelector('.chart-view svg text');
  await page.waitForTimeout(ms);
}

/** A first pass through a new game, so the bot's decisions are in the times. */
async function steps(page: Page, waitMs: number): Promise<number[]> {
  await settle(page, waitMs);
  const times = await page.evaluate(timeSteps, STEPS);
  if (times.length < STEPS) throw new Error(`The game had only ${times.length} steps`);
  return times;
}

/** A game is under way, as it usually is, and each edit plays it again. */
async function edits(page: Page, hexes: readonly string[]): Promise<number[]> {
  await settle(page);
  for (let round = 0; round < ROUNDS_BEFORE_EDITS; round++) await press(page, 'Forward a round');
  await press(page, 'Set-up');
  const point = async (turn: number): Promise<void> => {
    const hex = page.locator(`[data-hex=${hexes[turn % hexes.length]}] polygon`);
    const { x, y, width, height } = must(await hex.boundingBox(), 'a hex on the board');
    await page.mouse.move(x + width / 2, y + height / 2);
  };
  const times: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await point(edit);
    await page.mouse.down();
    await point(edit + 1);
    times.push(await timeGesture(page, ['[data-piece]', 'data-at'], () => page.mouse.up()));
  }
  return times;
}

/** Each of the first two phases in turn goes down two places, so that no order has been drawn before. */
async function flowChanges(page: Page): Promise<number[]> {
  await press(page, 'Rules');
  await settle(page);
  const times: number[] = [];
  for (const place of [0, 1, 0, 1]) {
    const down = page.getByRole('button', { name: /^Move down/ }).nth(place);
    times.push(await timeGesture(page, ['.chart-state', 'aria-label'], () => down.click()));
  }
  return times;
}

function rowOf(measure: string, times: readonly number[], goal?: { share: number; ms: number }): Row {
  const at = (share: number): string => `${percentile(times, share).toFixed(0)} ms`;
  const usual = goal?.share === 1 ? '' : `95th percentile ${at(0.95)}, `;
  return {
    measure,
    result: `median ${at(0.5)}, ${usual}slowest ${at(1)}`,
    ...(goal && {
      goal: `${goal.share === 1 ? 'slowest' : '95th percentile'} under ${goal.ms} ms`,
      holds: percentile(times, goal.share) < goal.ms,
    }),
  };
}

export async function inspectorRows(): Promise<Row[]> {
  if (!findChromium()) return [{ measure: 'The inspector', result: 'not measured: no Chromium was found' }];
  const rows: Row[] = [];
  for (const { name, hexes } of SAMPLES) {
    const time = (job: (page: Page) => Promise<number[]>) => withInspector(`${name}.yaml`, {}, job);
    rows.push(
      rowOf(
        `A step of the inspector, click to frame, \`${name}\``,
        await time((page) => steps(page, SETTLING_MS)),
        { share: 0.95, ms: GOALS_MS.step },
      ),
      rowOf('The same, begun the moment that the page opens', await time((page) => steps(page, 0))),
      rowOf(`An edit, until it shows on the board, \`${name}\``, await time((page) => edits(page, hexes)), {
        share: 0.95,
        ms: GOALS_MS.edit,
      }),
      rowOf(`A change of flow, until the chart is redrawn, \`${name}\``, await time(flowChanges), {
        share: 1,
        ms: GOALS_MS.flow,
      }),
    );
  }
  return rows;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  for (const { measure, result } of await inspectorRows()) console.log(`${measure}: ${result}`);
}
