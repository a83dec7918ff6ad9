import { unitOf } from '../../model/game.js';
import type { Wave } from '../../model/onslaught/wave.js';
import type { Property } from '../property.js';
import { everythingAsked, firstFrom, listOf, sameItems } from '../reading.js';
import { pathIn } from '../running/path-in.js';
import { momentsOf } from './journal.js';
import { swapsOf } from './moving.js';

const SWAP = 'onslaught.movement.swap';

export const blockedAlliesSwap: Property<Wave> = {
  name: 'blocked-allies-change-places',
  rules: [SWAP],
  claim:
    'A minion changes places with an allied minion exactly when each leaves the other no route, and both arrive at once.',
  check(game, expect) {
    const arrivals = momentsOf(game, 'moved', 'stayed');
    for (const asked of everythingAsked(game).filter(({ kind }) => kind === 'route')) {
      const unit = unitOf(asked.state, asked.unit ?? '');
      const allies = swapsOf(asked.state, unit);
      if (!allies) continue;
      const done = firstFrom(arrivals, asked.line);
      if (allies.length === 0) {
        // Counted only if it fails, so that the property is not called exercised without a swap.
        if (done?.entry.rule === SWAP) expect(false, `${unit.id} changes places with no cause`, done);
        continue;
      }
      const offered = asked.events.map((event) => pathIn(event)?.join(' → ') ?? event.type);
      const due = allies.map(({ at }) => at ?? '');
      expect(
        sameItems(offered, due),
        `${unit.id} is offered ${listOf(offered)}, and not ${listOf(due)}`,
        asked,
      );
      const ally = allies.find(({ at }) => at === pathIn(asked.event)?.[0]);
      if (!ally || !done) continue;
      expect(
        done.entry.rule === SWAP &&
          unitOf(done.after, unit.id).at === ally.at &&
          unitOf(done.after, ally.id).at === unit.at,
        `${unit.id} and ${ally.id} have not changed places`,
        done,
      );
    }
  },
};
