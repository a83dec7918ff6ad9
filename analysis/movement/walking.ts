import { momentsOf } from '../journal-reader.js';
import type { Property } from '../property.js';
import { between, everythingAsked, firstFrom, listOf } from '../reading.js';
import { pathIn } from '../running/path-in.js';

export const routesAreWalked: Property = {
  name: 'chosen-routes-are-walked',
  rules: ['move.route', 'move.triggers'],
  claim: 'A unit walks the route that was chosen, and ends it early only if something stops it on the way.',
  check(game, expect) {
    const moments = game.moments();
    const arrivals = momentsOf(game, 'moved', 'stayed');
    const stops = game.moments('defeated', 'displaced', 'teleported', 'barred');
    for (const asked of everythingAsked(game)) {
      const path = asked.event.type === 'stay' ? [] : pathIn(asked.event);
      if (!path) continue;
      const done = firstFrom(arrivals, asked.line);
      const meanwhile = between(stops, asked.line - 1, (done?.line ?? Infinity) - 1);
      // What was set off before its first step has stopped it, or has put someone in its way.
      if (meanwhile.some(({ entry }) => entry.unit === asked.unit)) continue;
      const walked = done?.entry.type === 'moved' ? done.entry.path : [];
      const wasHeldUp = moments.slice(asked.line, done?.line).some(({ entry }) => entry.type === 'passing');
      // The game has ended while it was on its way.
      if (!done && wasHeldUp && game.final.route?.unit === asked.unit) continue;
      const isRight =
        done?.entry.unit === asked.unit &&
        listOf(walked) === listOf(wasHeldUp ? path.slice(0, walked.length) : path);
      expect(
        isRight,
        `the steps chosen for ${asked.unit} are ${listOf(path)}, and those taken ${listOf(walked)}`,
        done ?? asked,
      );
    }
  },
};
