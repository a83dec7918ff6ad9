import { expect, it } from 'vitest';
import { parseScenario } from '../../../index.js';
import { createBoard } from '../../../pathing/board.js';
import { describeInBrowser } from '../../support/browser.js';
import { fingerOn } from '../page/fingers.js';
import { inspect, PHONE } from '../page/hands.js';
import { LANE } from '../page/scenarios.js';

async function withBrush(options = {}) {
  const hands = await inspect(LANE, options);
  await hands.tab('Set-up');
  // On a phone the brushes are on the map's own page.
  if (options.isMobile) await hands.press('Map');
  await hands.press('Paint: forest');
  const forest = async () => {
    const { map } = parseScenario(await hands.download('Share', 'Save the scenario')).scenario;
    return [...createBoard(map).cells].filter(([, { ground }]) => ground === 'f').map(([hex]) => hex);
  };
  return { ...hands, forest };
}

describeInBrowser('a stroke of the brush', () => {
  it('paints the hexes under it while it grows the map, however quick it is, and is one undo', async () => {
    const { page, centre, press, forest } = await withBrush();
    const places = await Promise.all(['H1', 'H2', 'H3', 'H4', 'E4'].map(centre));
    await page.mouse.move(...places[0]);
    await page.mouse.down();
    for (const place of places.slice(1)) await page.mouse.move(...place);
    await page.mouse.up();
    expect(await forest()).toEqual(['H1', 'H2', 'H3', 'E4', 'F4', 'G4', 'H4']);
    await press('Undo');
    expect(await forest()).toEqual([]);
    await page.mouse.dblclick(...(await centre('H4')));
    expect(await forest()).toEqual(['H4']);
  });

  it('needs a finger to hold first, and a swipe paints nothing', async () => {
    const hands = await withBrush(PHONE);
    const finger = await fingerOn(hands);
    await finger.holdAndDrag('D4', 'F4', 'F3');
    await finger.swipe('C3', 80);
    await hands.tap('A3');
    expect(await hands.forest()).toEqual(['A3', 'F3', 'D4', 'E4', 'F4']);
  });
});
