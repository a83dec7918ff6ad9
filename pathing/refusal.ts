import type { RouteRefusal } from './mover.js';

/** Every reason for a refusal, and the rule that it is a clause of. */
export const REASONS = {
  'off-map': 'move.route',
  'not-adjacent': 'move.route',
  'too-many-steps': 'move.route',
  'no-route': 'move.route',
  'too-many-points': 'move.cost',
  'only-passes': 'move.pass',
  'displaces-in-passing': 'move.pass',
  'barred-terrain': 'move.terrain',
  'unit-in-the-way': 'move.occupied',
  'obstacle-in-the-way': 'move.occupied',
  'repeated-hex': 'move.no-repeat',
  'no-progress': 'move.progress',
  'must-advance': 'move.full',
  'stops-short': 'move.full',
  'could-end-nearer': 'move.full',
  'not-nearest': 'move.ai-nearest',
  'not-longest': 'move.ai-nearest',
  'ai-must-displace': 'move.ai-nearest',
  'needless-displacing': 'move.ai-nearest',
  'not-lateral': 'move.lateral',
  'lateral-displaces': 'move.lateral',
  'lateral-jumps': 'move.lateral',
  'cut-off': 'move.lateral',
  'displaces-from-gate': 'move.displace',
  'displaces-from-rift': 'move.displace',
  'displacing-ends-nearer': 'move.displace-duty',
  'displacing-goes-farther': 'move.displace-duty',
  'rift-occupied': 'move.rift',
  'uses-no-rifts': 'move.rift',
  'must-jump': 'move.rift',
  'second-jump': 'move.rift',
  'no-far-rift': 'move.rift',
  'ends-on-far-rift': 'move.rift-ai',
  'ai-must-jump': 'move.rift-ai',
  'needless-jump': 'move.rift-ai',
  'past-own-gate': 'move.hero',
  'already-in-reach': 'move.ai-hero',
  'ends-out-of-reach': 'move.ai-hero',
  'not-shortest': 'move.ai-hero',
  'plainer-route': 'move.ai-hero',
  'must-deploy': 'move.hero-deploys',
  'must-swap': 'movement.swap',
  'has-target': 'enemy.approach',
  'must-approach': 'enemy.approach',
  'wrong-length': 'enemy.approach',
  'off-course': 'enemy.approach',
  'wrong-prey': 'enemy.approach',
  'no-prey': 'enemy.blocked',
  'must-close-in': 'enemy.blocked',
  'not-closing-in': 'enemy.blocked',
} as const;

export type Reason = keyof typeof REASONS;
export type Figures = Omit<RouteRefusal, 'rule' | 'reason'>;

export function refusal(reason: Reason, figures: Figures): RouteRefusal {
  return { rule: REASONS[reason], reason, ...figures };
}
