/** Real touches, which the browser itself turns into scrolling, taps and pointer events. */
export async function fingerOn({ page, centre }) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, place, timestamp?) =>
    device.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: place ? [{ x: place[0], y: place[1] }] : [],
      timestamp,
    });
  async function slide([x, y], [toX, toY]) {
    for (let part = 1; part <= 6; part++)
      await touch('touchMove', [x + ((toX - x) * part) / 6, y + ((toY - y) * part) / 6]);
  }
  return {
    /** Sent without waiting for the page, which on a busy machine would make a hold of it. */
    async swipe(hex, up) {
      const [x, y] = await centre(hex);
      const moves = [1, 2, 3, 4].map((part) => [x, y - (up * part) / 4]);
      await Promise.all([
        touch('touchStart', [x, y]),
        ...moves.map((place) => touch('touchMove', place)),
        touch('touchEnd'),
      ]);
    },
    async holdAndDrag(...hexes) {
      const places = await Promise.all(hexes.map(centre));
      await touch('touchStart', places[0]);
      await page.evaluate(() => new Promise((held) => setTimeout(held, 500)));
      for (const [i, place] of places.slice(1).entries()) await slide(places[i], place);
      await touch('touchEnd');
    },
    /** The touches carry their own times, so that they are 150 ms apart on any machine. */
    async doubleTap(place) {
      const now = Date.now() / 1000;
      for (const start of [now, now + 0.15])
        await Promise.all([touch('touchStart', place, start), touch('touchEnd', undefined, start + 0.04)]);
    },
  };
}
