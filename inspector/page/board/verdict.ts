import type { Refusal } from '../../../model/decision.js';
import type { Hex } from '../../../pathing/hex.js';
import { tell, tellChoice } from '../../../play/tell.js';
import { pathOf } from '../play/asking.js';
import type { Words } from '../words/words.js';
import type { Tabletop } from './table.js';

/** What the rules say of one hex. With no `text` they have nothing to say. */
export interface HexExplanation {
  readonly hex: Hex;
  readonly text?: string;
  readonly rule?: string;
  readonly refusal?: Refusal;
  /** The route by which it is reached. */
  readonly path?: readonly Hex[];
}

export function verdictOn(
  { preview, selected, asking, board }: Tabletop,
  hex: Hex,
  { t, language, ruleSet }: Words,
): HexExplanation {
  const refused = (refusal: Refusal | undefined): HexExplanation =>
    refusal ? { hex, refusal, rule: refusal.rule, text: tell(ruleSet, refusal, language) } : { hex };
  if (!board.cells.has(hex)) return { hex };
  if (preview) {
    const refusal = preview.whyNot(hex);
    const path = preview.moves.find(({ to }) => to === hex)?.path;
    const text = t(path ? 'why.could' : 'why.could-stay', { unit: selected, path });
    return refusal ? refused(refusal) : { hex, path, text, rule: preview.rule };
  }
  if (!asking) return { hex };
  const events = asking.onHex.get(hex) ?? [];
  const [first] = events;
  if (!first) return refused(asking.whyNot(hex));
  const path = pathOf(first);
  const text = events.map((event) => tellChoice(ruleSet, asking.question, event, language)).join(' · ');
  return { hex, text, path, rule: (path && asking.reach?.rule) || asking.question.rule };
}
