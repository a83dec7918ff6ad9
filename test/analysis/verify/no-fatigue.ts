import { battle } from '../../../rulesets/battle/index.js';
import { never, planted } from './plant.js';

/** A module for `--rules`, with a bug in it. */
export const tireless = planted(battle, { guards: { isFatigueRound: never } });
