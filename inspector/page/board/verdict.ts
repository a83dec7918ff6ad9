import type { Refusal } from '../../../model/decision.js';
import type { Hex } from '../../../pathing/hex.js';
import { whyNot } from '../../../play/choices.js';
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
  { preview, subject, asking, board }: Tabletop,
  hex: Hex,
  { t, piece, language, ruleSet }: Words,
): HexExplanation {
  const refused = (refusal: Refusal | undefined): HexExplanation =>
    refusal ? { hex, refusal, rule: refusal.rule, text: tell(ruleSet, refusal, language) } : { hex };
  if (!board.cells.has(hex)) return { hex };
  if (preview) {
    const refusal = preview.whyNot(hex);
    const path = preview.moves.find(({ to }) => to === hex)?.path;
    const text = t(path ? 'why.could' : 'why.could-stay', { unit: subject && piece(subject), path });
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

/** While a route is drawn, the verdict is on that very route, and not on another that ends where the pointer is. */
export function verdictOnRoute(
  { frame, asking }: Tabletop,
  path: readonly Hex[],
  { t, language, ruleSet }: Words,
): HexExplanation | undefined {
  const hex = path.at(-1);
  if (hex === undefined) return undefined;
  const refusal = whyNot(frame.snapshot, { type: 'move', path });
  if (refusal) return { hex, path, refusal, rule: refusal.rule, text: tell(ruleSet, refusal, language) };
  return { hex, path, rule: asking?.reach?.rule, text: t('why.route') };
}
