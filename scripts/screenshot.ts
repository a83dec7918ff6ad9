// Makes the picture in the README.
import { withInspector } from './open-inspector.js';

const PICTURE = 'docs/inspector.png';

await withInspector('two-players.yaml', { deviceScaleFactor: 1.5, reducedMotion: 'reduce' }, async (page) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const refusesForProgress = async (): Promise<boolean> => {
    if ((await page.getByRole('button', { name: 'Draw a route' }).count()) === 0) return false;
    for (const hex of await page.locator('[data-hex] polygon').all()) {
      await hex.hover({ force: true });
      if (/Refused.*progress/.test(await page.locator('.why > div > p').innerText())) return true;
    }
    return false;
  };
  for (let round = 1; round <= 2; round++) await press('Forward a round');
  // On to a move with a hex that is refused for its figures.
  while (!(await refusesForProgress())) await press('Forward a decision');
  await page.screenshot({ path: PICTURE });
});
console.log(`Wrote ${PICTURE}`);
