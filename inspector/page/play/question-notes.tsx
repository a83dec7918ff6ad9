import type { Question } from '../../../model/decision.js';
import type { Roll } from '../../../model/dice.js';
import type { Scene } from '../../../model/scene.js';
import type { Tabletop } from '../board/table.js';
import { useWords } from '../words/words.js';

/** What the rules settle for a unit that no player runs. They ask only when they cannot tell the answers apart. */
const SETTLED_BY_RULES = ['route', 'target'];

/** The side whose unit the question is about, if another side answers it. */
export function answeredFor(question: Question, { pieces, sides }: Scene): string | undefined {
  if (question.chance) return undefined;
  const side = pieces.find(({ id }) => id === question.unit)?.side;
  return question.for ?? (side && side !== question.by && sides.includes(question.by) ? side : undefined);
}

function Rolling({ roll: { shown, waiting } }: { roll: Roll }) {
  const { t, word } = useWords();
  const count = shown.length + waiting.length;
  const faces = shown.map(({ face }) => word(String(face)));
  return count > 1 && <p className="note">{t('ask.die', { place: shown.length + 1, count, faces })}</p>;
}

/** What the question's own sentence leaves out: which die of the roll this is, or that it is a tie. */
export function QuestionNotes({
  table: { scene, frame },
  question,
}: {
  table: Tabletop;
  question: Question;
}) {
  const { t, name, piece } = useWords();
  const { roll } = frame.game;
  if (question.chance) return roll && roll.waiting.length > 0 && <Rolling roll={roll} />;
  const side = answeredFor(question, scene);
  const unit = scene.pieces.find(({ id }) => id === question.unit);
  if (side === undefined || !unit || !SETTLED_BY_RULES.includes(question.kind)) return null;
  return <p className="note">{t('ask.tie', { unit: piece(unit, 'short'), side: name(side) })}</p>;
}
