import type { Scenario } from '../game.js';
import { PLAY_LIMITS, type PlayLimit } from '../limits.js';

/** The options that both of our rule sets have. One that is absent has its default. */
export type TableOptions = {
  readonly chainLimit?: number;
  readonly abilityLimit?: number;
  readonly listedRoute?: 'straightest' | 'first-found';
  readonly routePauses?: 'for-effects' | 'for-any-ability';
};

export function limitOf({ options }: Scenario, name: PlayLimit): number {
  const limit = options[name];
  return typeof limit === 'number' ? limit : PLAY_LIMITS[name];
}
