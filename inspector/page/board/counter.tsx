import type { Scene } from '../../../model/scene.js';
import { useWords } from '../words/words.js';

const MOST_FACES = 8;

/** The round counter as a row of its faces. Of a long one, those round the value. */
export function Counter({ value, fatigueFace }: NonNullable<Scene['counter']>) {
  const { t } = useWords();
  const count = Math.min(fatigueFace - 1, MOST_FACES);
  const first = Math.max(1, Math.min(value - 1, fatigueFace - count));
  return (
    <span
      className="counter"
      role="img"
      aria-label={t('board.counter', { value, face: fatigueFace })}
      title={t('board.counter', { value, face: fatigueFace })}
    >
      {Array.from({ length: count }, (_, i) => first + i).map((face) => (
        <span key={face} className={face === value ? 'face up' : 'face'}>
          {face}
        </span>
      ))}
      {first + count < fatigueFace && '…'}
      <span className={value >= fatigueFace ? 'face fatigue up' : 'face fatigue'}>{t('board.fatigue')}</span>
    </span>
  );
}
