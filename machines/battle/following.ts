import { roundRule } from '../../actions/battle/round.js';
import { turnEndsBattle } from '../../guards/battle/ending.js';
import type { Battle } from '../../model/battle/battle.js';
import type { Following } from '../chart.js';

export const following: Following<Battle> = {
  guards: { turnEndsBattle },
  retell(fact, holds) {
    if (fact.type === 'counter-changed') return { ...fact, fatigue: holds('isFatigueRound') };
    if (fact.type !== 'round-started') return fact;
    const fatigue = holds('isFatigueRound');
    return { ...fact, rule: roundRule(fatigue), fatigue };
  },
};
