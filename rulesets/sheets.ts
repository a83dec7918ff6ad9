// What the printed sheets of both our rule sets' pieces have in common.
import type { OwnTraits } from '../model/house-rules.js';
import type { Phrasing } from '../play/readings/parts.js';

export function healthCell({ health, hp = health }: { health?: number; hp?: number }, words: Phrasing) {
  return hp === health ? health : words.say('hurt', { hp, health });
}

/** A designer's own stats and tags, after these remarks. */
export function notesCell(
  { stats = {}, tags = [] }: OwnTraits,
  words: Phrasing,
  remarks: readonly (string | false)[],
): string {
  return [
    ...remarks,
    ...Object.entries(stats).map(([stat, value]) => `${words.own(stat)} ${value}`),
    ...tags.map((tag) => words.own(tag)),
  ]
    .filter(Boolean)
    .join('; ');
}
