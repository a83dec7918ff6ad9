import { HIGHEST_PLAY_LIMIT, PLAY_LIMITS, type PlayLimit } from '../model/limits.js';
import type { Field, Fields } from './fields.js';

export function limitField(f: Fields, name: PlayLimit): Field<number> {
  return f.whole(1, HIGHEST_PLAY_LIMIT).default(PLAY_LIMITS[name]);
}

/** The options that both of our rule sets have. */
export function tableOptionFields(f: Fields) {
  return {
    chainLimit: limitField(f, 'chainLimit'),
    abilityLimit: limitField(f, 'abilityLimit'),
    listedRoute: f.keyword(['straightest', 'first-found']).default('straightest'),
    routePauses: f.keyword(['for-effects', 'for-any-ability']).default('for-effects'),
  };
}
